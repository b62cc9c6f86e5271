import { html, nothing, type PropertyDeclarations, type PropertyValues } from 'lit';
import { explain } from '../../src/core/faults.js';
import { emit } from '../../src/runtime/events.js';
import type { GameElement } from '../game/game-element.js';
import { watchForChallenges } from '../shared/challenge-takers.js';
import { ahead, CENTER } from '../shared/fetch-ahead.js';
import { fetchChoice, fetchDrawer, fetchOpenDrawer } from '../shared/fetch-screens.js';
import { Language } from '../shared/language.js';
import { Late } from '../shared/late.js';
import { flag, ThemedElement } from '../shared/themed-element.js';
import { watchForRooms } from '../shared/watch-for-rooms.js';
import type { Drawer } from './drawer.js';
import { launcherStyles } from './launcher-styles.js';
import { Launcher } from './launcher.js';
import { Messages, type NoticeOptions, type WaitOptions } from './messages.js';
import type { Notices } from './notices.js';
import { detailOf, firstScreenOf } from './panel.js';

const words = (value: string | null) => value?.match(/\S+/g) ?? undefined;

/**
 * A slim bar at the edge of the window that opens a drawer of games. It also passes on the events of the game inside.
 *
 * @tag mini-games-panel
 * @attr {string} lang - The language of its texts. It defaults to that of the page.
 * @fires {CustomEvent<GameDetail>} mg-open - The drawer opened.
 * @fires {CustomEvent<GameDetail>} mg-close - The drawer closed.
 * @fires {CustomEvent<GameDetail>} mg-select - A game was chosen.
 * @fires {CustomEvent<ActionDetail>} mg-action - The button of a notice was pressed; it brings `text` and `action`.
 * @csspart launcher - The bar.
 * @csspart drawer - The open panel.
 * @csspart resizer - The drawer's draggable edge.
 * @csspart notice - A notice, in the drawer or beside the bar.
 * @csspart offer - The offer of a game during a long wait.
 * @csspart picker - The list of games.
 * @csspart card - One game in the list.
 * @csspart search - The field that filters the list.
 * @csspart continue - The list's unfinished rounds.
 * @csspart today - The list's daily rounds and streak.
 * @csspart recent - The list's recently played games.
 * @csspart round - One button in `continue`, `today` or `recent`.
 * @csspart rooms - The list's friend rooms, with `server`.
 * @csspart group - A heading in the list, with its cards.
 */
export class PanelElement extends ThemedElement {
  static override properties: PropertyDeclarations = {
    open: { type: Boolean, converter: flag, reflect: true },
    game: {},
    games: { converter: words },
    plugins: { converter: words },
    side: {},
    challenges: { type: Boolean, converter: flag },
    server: {},
    invitation: {},
    invitationLink: { attribute: false },
    dock: { type: Boolean, converter: flag },
    noLauncher: { type: Boolean, converter: flag, attribute: 'no-launcher' },
  };

  static override styles = launcherStyles;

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
   * Offers links that challenge a friend to the same round, and opens at the game of such a link in the page's address.
   * @attr challenges
   */
  declare challenges: boolean;
  /**
   * The address of a `mini-games-server`, for playing with others.
   * @attr server
   */
  declare server?: string;
  /**
   * With `server`, the code or link of a room to open, for a page that has routes of its own.
   * @attr invitation
   */
  declare invitation?: string;
  /** Makes the link to a room from its code. By default that is the page's address, with the code in its fragment. */
  declare invitationLink?: (code: string) => string;
  /**
   * Hides the bar, for pages that call `show()` from a button of their own.
   * @attr no-launcher
   */
  declare noLauncher: boolean;
  /**
   * The open drawer makes room in the page instead of covering it.
   * @attr dock
   */
  declare dock: boolean;
  /** @internal */
  declare isOpenReflected?: boolean;
  /** @internal */
  declare callToPlay?: string;

  /** @internal */
  readonly language = new Language(this);
  /** @internal */
  readonly messages: Messages = new Messages(this);
  /**
   * They come in the drawer's file, so an open drawer needs no network to give notice.
   * @internal
   */
  readonly notices: Late<Notices> = new Late(this, async () => (await fetchDrawer(this)).Notices.open(this));
  readonly #launcher: Launcher = new Launcher(this);
  readonly #drawer: Late<Drawer> = new Late(this, async () =>
    (await fetchOpenDrawer(this, firstScreenOf(this))).Drawer.open(this),
  );
  #wasOpen = false;
  /** Why the drawer did not open. */
  #failure?: Error;

  constructor() {
    super();
    this.open = this.challenges = this.noLauncher = this.dock = false;
    watchForChallenges(this, fetchOpenDrawer);
    watchForRooms(this);
  }

  /** The game element in the drawer, or null at the list and in the Game Center. */
  get current(): GameElement | null {
    return this.#drawer.part?.gameElement ?? null;
  }

  /** Opens the drawer and moves the focus into it; with an id, at that game. */
  async show(id?: string): Promise<void> {
    if (id) {
      this.game = id;
      this.#drawer.part?.screens.forgetChoice();
    }
    this.open = true;
    await this.updateComplete;
    if (this.open) await (await this.#drawer.load())?.enter();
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

  /** Pauses the game and shows a text, such as "Your build is done", until it is dismissed. An empty text clears it. */
  async notify(text: string, options?: NoticeOptions): Promise<void> {
    const said = `${text ?? ''}`;
    this.#failure = undefined;
    await this.messages.give(said ? { text: said, action: options?.action } : undefined);
  }

  /** Offers a game once the wait has grown long, and shows a notice in an open drawer when it ends. Settles as the promise does. */
  during<Value>(promise: PromiseLike<Value>, options?: WaitOptions): Promise<Value> {
    if (typeof promise === 'function') throw new TypeError('during: give it a promise, not a function');
    // The page's own promise goes back to it: one derived from it would be a second rejection to handle.
    const wait = Promise.resolve(promise);
    this.messages.follow(wait, options ?? {});
    return wait;
  }

  /**
   * The card that leads to a game, which is likely to be opened next: its own, or else the Game Center's.
   * @internal
   */
  async cardFor(id: string): Promise<string | undefined> {
    ahead(fetchChoice(this, id));
    const { isOffered } = await fetchDrawer(this);
    return [id, CENTER].find((card) => isOffered(card, this.games));
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('open')) this.isOpenReflected = !this.hasAttribute('open');
    if (this.open) this.messages.offers.clear();
  }

  protected override render(): unknown {
    const drawer = this.#drawer.part;
    return html`${this.#launcher.render()}
      <div class="messages" role="status">${this.open && drawer ? nothing : this.#renderMessages()}</div>
      ${drawer?.render()}`;
  }

  #renderMessages(): unknown {
    const { messages, notices, language } = this;
    const failure = this.#failure;
    const text = failure ? explain(failure, language.t) : notices.error && messages.notice?.text;
    if (!text) return notices.part?.renderBesideBar();
    return this.#launcher.renderStranded(text, () => {
      this.#failure = undefined;
      void messages.give(failure && messages.notice);
    });
  }

  protected override updated(): void {
    const drawer = this.#drawer.part;
    const open = !!this.open;
    this.#launcher.show(!this.noLauncher && !(open && drawer));
    if (open === this.#wasOpen) return;
    this.#wasOpen = open;
    if (open) void this.#loadDrawer();
    emit(this, open ? 'mg-open' : 'mg-close', detailOf(this));
  }

  /** After a failure the bar stays, with the message beside it, and another click tries again. */
  async #loadDrawer(): Promise<void> {
    this.#failure = undefined;
    if (await this.#drawer.load()) return;
    this.#failure = this.#drawer.error;
    this.open = false;
  }
}
