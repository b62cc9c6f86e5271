import { html } from 'lit';
import { GameElement } from '../../game/game-element.js';
import { define } from '../../shared/define.js';
import type { Screen, Shell } from '../shell.js';
import { backButton, exitButton } from '../toolbar.js';

define('mg-game', GameElement);

/** One of the catalog's games, in the element that hosts them all. */
export const gameScreen = (shell: Shell, id: string): Screen => ({
  back: () => shell.showTab('lobby'),
  renderToolbar: () => html`${backButton(shell, 'lobby')}${exitButton(shell)}`,
  render() {
    const { drawer, sound, storageKey, noStorage } = shell.element;
    return html`<mg-game
      data-first
      .game=${id}
      .drawer=${drawer}
      .sound=${sound}
      .storageKey=${storageKey}
      .noStorage=${noStorage}
    ></mg-game>`;
  },
});
