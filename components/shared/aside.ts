import { html } from 'lit';
import { isElement } from '../../src/runtime/elements.js';
import type { MakeAddOn } from '../game/add-on.js';
import type { GameElement } from '../game/game-element.js';
import type { ThemedElement } from './themed-element.js';

export const BACK_ICON = 'm14 6-6 6 6 6';

/** A screen that takes the place of an element's own, such as a replay. Leaving it gives the focus back. */
export class Aside<Shown> {
  shown?: Shown;
  #opener?: Element | null;
  readonly #host: ThemedElement;
  readonly #closing?: (shown?: Shown) => void;

  constructor(host: ThemedElement, closing?: (shown?: Shown) => void) {
    this.#host = host;
    this.#closing = closing;
  }

  /** The element that `renderGame` has put on show. */
  get game(): GameElement {
    return this.#host.renderRoot.querySelector('mg-game')!;
  }

  /** Resolves once it is on show, to whether the focus was in the element. */
  async open(shown: Shown): Promise<boolean> {
    this.#opener = this.#host.shadowRoot!.activeElement;
    await this.#show(shown);
    return !!this.#opener;
  }

  readonly close = async (): Promise<void> => {
    const hadFocus = !!this.shown && !!this.#host.shadowRoot!.activeElement;
    this.#closing?.(this.shown);
    await this.#show(undefined);
    if (hadFocus && isElement(this.#opener)) this.#opener.focus();
  };

  readonly closeOnEscape = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || event.isComposing) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) void this.close();
  };

  /** The game's own button closes the replay, and would then offer a round to play. */
  closeWithReplay(game: GameElement): void {
    game.addController({
      hostUpdated: () => game.isConnected && !game.late.part?.runner?.playback && this.close(),
    });
  }

  renderGame(id: string, addOn?: MakeAddOn): unknown {
    const { sound, storageKey, noStorage } = this.#host;
    return html`<mg-game
      .addOn=${addOn}
      .game=${id}
      .sound=${sound}
      .storageKey=${storageKey}
      .noStorage=${noStorage}
    ></mg-game>`;
  }

  #show(shown?: Shown): Promise<unknown> {
    this.shown = shown;
    this.#host.requestUpdate();
    return this.#host.updateComplete;
  }
}
