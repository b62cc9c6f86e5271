import { html, nothing, type ReactiveController } from 'lit';
import texts from '../../../generated/texts/home.js';
import translations from '../../../generated/translations/home.js';
import { resolveSeed } from '../../../src/core/options.js';
import { storageId } from '../../../src/core/registry.js';
import { readRecordId } from '../../../src/runtime/record-id.js';
import { Days, recentGames, watchProgress } from '../../../src/runtime/history.js';
import type { Store } from '../../../src/runtime/store.js';
import { ahead } from '../../shared/fetch-ahead.js';
import { emptyStyles } from '../../shared/empty.js';
import { fetchStats } from '../../shared/fetch-screens.js';
import type { TodayFeed } from '../../contest/following.js';
import type { RoomList } from '../../online/room-list.js';
import { icon } from '../../shared/icon.js';
import { Language } from '../../shared/language.js';
import { Late } from '../../shared/late.js';
import { storeOf } from '../../shared/themed-element.js';
import { onRest } from '../gestures.js';
import { cardsFor, pickerWording, type Card } from '../offered.js';
import { settingsOf, type Choice, type Navigation, type Panel } from '../panel.js';
import { cardRenderer, gameIconStyles, wordsOf } from '../picker.js';
import { walk } from '../walk.js';
import { dailyGames, isDailyGame } from './dailies.js';
import { Continue } from './continue.js';
import { groupOf, inGroups } from './groups.js';
import { renderSection, renderShortCut, type HomeView } from './home-view.js';
import { matching, Search, SEARCH_ICON } from './search.js';
import { homeStyles } from './styles.js';
import { MINUTE_MS, renderToday } from './today.js';
import { unfinishedRounds } from './unfinished.js';

const STATS_ICON = 'M5 20v-8m7 8V4m7 16V9';

/** So few cards are taken in at a glance, and need no search, headings or short cuts. */
const SHORT_LIST = 6;
const RECENT_SHOWN = 4;

const wording = { ...pickerWording, bundles: [...pickerWording.bundles, { texts, translations }] };

/** What takes long enough to read that it is kept until it changes. */
const readPast = (store: Store) => ({
  recent: [...new Set(recentGames(store).map((id) => readRecordId(id).game))],
  dailies: new Days(store, 'daily'),
});

/** The panel's list: unfinished rounds, today's, recent games, and then every game on offer. */
export class Home implements HomeView, ReactiveController {
  #past?: ReturnType<typeof readPast>;
  /** Set while the list is on show. */
  #watch?: { subject: string; stop: AbortController };
  #contests?: TodayFeed;
  /** The name of the control that the player left the list by. */
  #leftBy?: string;
  readonly #navigation: Navigation;
  readonly #continue = new Continue(this);
  readonly #search: Search;
  readonly #rooms: Late<RoomList>;
  readonly #contestClient: Late<typeof import('../../contest/todays-contests.js')>;

  private constructor(
    readonly panel: Panel,
    readonly language: Language,
    navigation: Navigation,
  ) {
    this.#navigation = navigation;
    this.#rooms = new Late(panel, async () =>
      (await import('../../online/room-list.js')).RoomList.open(panel),
    );
    this.#contestClient = new Late(panel, () => import('../../contest/todays-contests.js'));
    this.#search = new Search(panel, (query) => this.#find(query).length > 0);
    panel.addStyles(gameIconStyles, emptyStyles, homeStyles);
    panel.addController(this);
  }

  static async open(panel: Panel, navigation: Navigation): Promise<Home> {
    const language = new Language(panel, wording);
    await language.use(wording);
    return new Home(panel, language, navigation);
  }

  get #cards(): Card[] {
    return cardsFor(this.panel.games);
  }

  hostConnected(): void {
    this.panel.requestUpdate();
  }

  hostDisconnected(): void {
    this.#stopWatching();
  }

  hostUpdate(): void {
    const { panel } = this;
    const store = storeOf(panel);
    const isShown = panel.open && panel.isConnected && this.#navigation.isAtList;
    const subject = JSON.stringify([store.prefix, panel.server && [panel.server, panel.games]]);
    if (!isShown || subject !== this.#watch?.subject) this.#stopWatching();
    if (isShown && !this.#watch) this.#startWatching(store, subject);
    if (isShown && panel.server && !this.#rooms.error) void this.#rooms.load();
  }

  hostUpdated(): void {
    if (!this.panel.wantsBoard) return;
    this.panel.wantsBoard = false;
    const [card] = dailyGames(this.#cards, resolveSeed('daily'));
    if (card) this.showBoard(card.id, `board ${card.id}`);
  }

  /** Returns whether there was anything to clear. */
  clearSearch(): boolean {
    const hadText = this.#search.clear();
    if (hadText) void this.panel.updateComplete.then(() => this.focus());
    return hadText;
  }

  /**
   * Goes to where the player left the list, or else to what they are likely to want. That is never the search field,
   * which would bring up a phone's keyboard.
   */
  focus(isReturning = false): void {
    const all = [...this.panel.renderRoot.querySelectorAll<HTMLElement>('[data-game], [data-round], .stats')];
    const stops = all.filter((stop) => stop.checkVisibility());
    const named = (name = '') =>
      stops.find(({ dataset, className }) => (dataset.game ?? dataset.round ?? className) === name);
    const first = (selector: string) => stops.find((stop) => stop.matches(selector));
    const { lastGame } = settingsOf(this.panel);
    const left = isReturning ? (named(this.#leftBy) ?? named(lastGame)) : undefined;
    const stop = left ?? first('.rows *') ?? named(`recent ${lastGame}`) ?? named(lastGame) ?? first('.game');
    this.#leftBy = undefined;
    stop?.focus({ preventScroll: true });
    // Whoever opens the drawer by pointer sees the top of the list.
    if (left || stop?.matches(':focus-visible')) stop?.scrollIntoView({ block: 'nearest' });
  }

  play(choice: Choice, by = choice.game): void {
    this.#leftBy = by;
    void this.#navigation.play(choice);
  }

  renderStatsButton(): unknown {
    const show = () => {
      this.#leftBy = 'stats';
      this.#navigation.showAside(() => this.#renderStats());
    };
    const prepare = onRest(() => ahead(fetchStats(this.panel)));
    return html`<button class="stats" @pointerenter=${prepare} @focus=${prepare} @click=${show}>
      ${icon(STATS_ICON)}${this.language.t('home.stats')}
    </button>`;
  }

  showBoard(game: string, by: string): void {
    const { panel } = this;
    this.#leftBy = by;
    this.#navigation.showAside(
      () =>
        html`<mg-leaderboard
          exportparts="leaderboard, heading, periods, table, entry, own, summary, empty, teams"
          .server=${panel.server}
          .game=${game}
          .sound=${panel.sound}
          .storageKey=${panel.storageKey}
          .noStorage=${panel.noStorage}
        ></mg-leaderboard>`,
    );
  }

  /** `alerts` stand above everything else. */
  render(alerts: unknown): unknown {
    const { t } = this.language;
    const search = this.#search;
    const cards = this.#cards;
    const found = search.query ? this.#find(search.query) : undefined;
    const submit = () => found?.[0] && this.play({ game: found[0].id });
    const onKey = (event: KeyboardEvent & { currentTarget: HTMLElement }) =>
      search.take(event) || walk(event);
    return html`<div part="picker" class="picker" lang=${this.language.tag} @keydown=${onKey}>
      ${alerts}${search.render(t('home.search'), cards.length > SHORT_LIST, submit)}
      <p class="unseen" role="status">${found ? t('home.found', { count: found.length }) : ''}</p>
      ${found ? this.#renderFound(found) : this.#renderSections(cards)}
    </div>`;
  }

  #renderStats(): unknown {
    const { games, sound, storageKey, noStorage } = this.panel;
    return html`<mg-stats
      exportparts="stats, summary, calendar, record, chart, transfer, empty"
      .games=${games}
      .sound=${sound}
      .storageKey=${storageKey}
      .noStorage=${noStorage}
    ></mg-stats>`;
  }

  #renderFound(found: Card[]) {
    const { query } = this.#search;
    if (!found.length)
      return html`<div class="empty none">
        ${icon(SEARCH_ICON)}
        <p>${this.language.t('home.noMatch', { query })}</p>
      </div>`;
    return html`<div class="cards">${found.map(this.#cardRenderer())}</div>`;
  }

  #renderSections(cards: Card[]) {
    const { t } = this.language;
    const store = storeOf(this.panel);
    const today = resolveSeed('daily');
    const { recent, dailies } = (this.#past ??= readPast(store));
    const unfinished = unfinishedRounds(store, cards, today);
    const renderCard = this.#cardRenderer();
    const grid = (cards: Card[]) => html`<div class="cards">${cards.map(renderCard)}</div>`;
    const rooms = this.panel.server ? this.#rooms.part?.render() : nothing;
    const waiting = [rooms, this.#continue.render(unfinished, today)];
    const todays = renderToday(this, cards, { today, dailies, unfinished, contests: this.#contests });
    if (cards.length <= SHORT_LIST) return [waiting, grid(cards), todays];
    const latest = recent
      .flatMap((id) => cards.filter((card) => storageId(card) === id))
      .filter((card) => !unfinished.some((round) => round.card === card && !round.day))
      .slice(0, RECENT_SHOWN);
    const chips = latest.map((card) => renderShortCut(this, card, { name: `recent ${card.id}` }));
    // A page's own list keeps its order.
    const groups = this.panel.games
      ? [renderSection('group', t('home.all'), grid(cards))]
      : inGroups(cards).map(([group, members]) =>
          renderSection('group', t(`home.group.${group}`), grid(members)),
        );
    return [
      waiting,
      todays,
      chips.length
        ? renderSection('recent', t('home.recent'), html`<div class="chips">${chips}</div>`)
        : nothing,
      groups,
    ];
  }

  #cardRenderer() {
    return cardRenderer(this.panel, (game) => this.play({ game }));
  }

  /** A game is also found by its English name, and by its aliases, which in Chinese are its pinyin. */
  #find(query: string): Card[] {
    const { t } = this.language;
    return matching(this.#cards, query, (card) => {
      const [title, line] = wordsOf(card, this.language);
      const aliases = t(`${storageId(card)}.aliases`, {}, '');
      return [title, card.title, card.id, aliases, t(`home.group.${groupOf(card)}`), line];
    });
  }

  /** Follows other tabs and embeds, and the clock: each minute takes one off the time until the next day's rounds. */
  #startWatching(store: Store, subject: string): void {
    const stop = new AbortController();
    let timer: ReturnType<typeof setTimeout>;
    const tick = () => {
      this.panel.requestUpdate();
      timer = setTimeout(tick, MINUTE_MS - (Date.now() % MINUTE_MS));
    };
    const forget = () => {
      this.#past = undefined;
      this.panel.requestUpdate();
    };
    this.#watch = { subject, stop };
    stop.signal.addEventListener('abort', () => clearTimeout(timer));
    watchProgress(store, forget, stop.signal);
    forget();
    tick();
    if (this.panel.server) void this.#followContests(stop.signal);
  }

  /** It asks about every game that has daily rounds, since a streak runs through them all. */
  async #followContests(signal: AbortSignal): Promise<void> {
    const games = this.#cards.filter(isDailyGame).map(({ id }) => id);
    const client = await this.#contestClient.load();
    if (!signal.aborted) this.#contests = client?.followContests(this.panel, games, signal);
  }

  #stopWatching(): void {
    this.#watch?.stop.abort();
    this.#watch = this.#contests = undefined;
    this.#continue.showsAll = false;
    this.#search.clear();
  }
}
