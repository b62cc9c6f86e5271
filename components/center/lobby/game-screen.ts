import { html } from 'lit';
import type { GameEntry } from '../../../src/core/registry.js';
import { GameElement } from '../../game/game-element.js';
import { define } from '../../shared/define.js';
import type { Screen, Shell } from '../shell.js';
import { backButton, exitButton, type WayBack } from '../toolbar.js';

define('mg-game', GameElement);

interface Framed {
  /** The id of one of the catalog's games. */
  game?: string;
  /** A table or a replay, which starts at once. */
  entry?: GameEntry;
  back?: WayBack;
  label?: string;
  /** Something else than play is on show, which the pause screen must not cover. */
  isHalted?: boolean;
  tools?: unknown;
}

/** The frame that every game has, with the Center's buttons in its bar. */
export function renderFramed(shell: Shell, framed: Framed, content?: unknown) {
  const { game, entry, back = 'lobby', label, isHalted, tools } = framed;
  const { drawer, sound, storageKey, noStorage, server } = shell.element;
  return html`<mg-game
    data-first
    exportparts="hud: toolbar"
    ?autostart=${!!entry}
    ?data-halted=${isHalted}
    .game=${game}
    .entry=${entry}
    .label=${label}
    .server=${entry ? undefined : server}
    .drawer=${drawer}
    .sound=${sound}
    .storageKey=${storageKey}
    .noStorage=${noStorage}
  >
    <div slot="lead" class="toolbar">${backButton(shell, back)}</div>
    <div slot="tools" class="toolbar">${exitButton(shell)}${tools}</div>
    ${content}
  </mg-game>`;
}

export const gameScreen = (shell: Shell, game: string): Screen => ({
  isFramed: true,
  back: () => shell.showTab('lobby'),
  render: () => renderFramed(shell, { game }),
});
