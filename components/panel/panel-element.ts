import { css, type PropertyDeclarations } from '@lit/reactive-element';
import { emit } from '../../src/runtime/events.js';
import type { Child } from '../shared/dom.js';
import { ThemedElement } from '../shared/themed-element.js';
import type { Launcher } from './launcher.js';

const words = (value: string | null) => value?.match(/\S+/g) ?? undefined;

/**
 * A slim bar at the edge of the window that opens a drawer of games. It also passes on the events of the game inside.
 *
 * @tag mini-games-panel
 * @attr {string} lang - The language of its texts. It defaults to that of the page.
 * @fires {CustomEvent<GameDetail>} mg-open - The drawer opened.
 * @fires {CustomEvent<GameDetail>} mg-close - The drawer closed.
 * @fires {CustomEvent<GameDetail>} mg-select - A game was chosen.
 * @csspart launcher - The bar.
 * @csspart drawer - The open panel.
 * @csspart resizer - The drawer's draggable edge.
 * @csspart picker - The list of games.
 * @csspart card - One game in the list.
 */
export class PanelElement extends ThemedElement {
  static override properties: PropertyDeclarations = {
    open: { type: Boolean, reflect: true },
    game: {},
    games: { converter: words },
    plugins: { converter: words },
    side: {},
    noLauncher: { type: Boolean, attribute: 'no-launcher' },
  };

  static override styles = css`
    :host(:not([hidden])) {
      display: contents;
    }
  `;

  /**
   * Whether the drawer is open.
   * @attr open
   */
  declare open: boolean;
  /**
   * The game in the drawer, or `center` for the Game Center. Without one it lists the games.
   * @attr game
   */
  declare game?: string;
  /**
   * The ids to offer, in order; all of them by default.
   * @attr games
   */
  declare games?: readonly string[] | string;
  /**
   * URLs of plugin modules, fetched when the drawer first opens. They run with the page's rights.
   * @attr plugins
   */
  declare plugins?: readonly string[] | string;
  /**
   * The edge of the window; `right` by default.
   * @attr side
   */
  declare side?: 'right' | 'left';
  /**
   * Hides the bar, for pages that call `show()` from a button of their own.
   * @attr no-launcher
   */
  declare noLauncher: boolean;

  #launcher?: Launcher;
  #loading?: Promise<Launcher>;

  constructor() {
    super();
    this.open = this.noLauncher = false;
  }

  /** Opens the drawer and moves the focus into it; with an id, at that game. */
  async show(id?: string): Promise<void> {
    if (id) this.game = id;
    this.open = true;
    await (await this.#load()).enter();
  }

  /** Collapses the drawer. The round is paused and kept. */
  async hide(): Promise<void> {
    this.open = false;
    await this.updateComplete;
  }

  /** Opens the drawer if it is collapsed, and collapses it if it is open. */
  toggle(): Promise<void> {
    return this.open ? this.hide() : this.show();
  }

  /** Pauses the game and shows a text, such as "Your build is done". */
  async notify(text: string): Promise<void> {
    await (await this.#load()).notify(`${text}`);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#load().catch((error) => emit(this, 'mg-error', { game: '', score: 0, error }));
  }

  protected override render(): Child {
    return this.#launcher?.render();
  }

  #load(): Promise<Launcher> {
    return (this.#loading ??= import('./launcher.js').then(
      ({ Launcher }) => {
        this.addController((this.#launcher = new Launcher(this)));
        return this.#launcher;
      },
      (error) => {
        this.#loading = undefined;
        throw error;
      },
    ));
  }
}
