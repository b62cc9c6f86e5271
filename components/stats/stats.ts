import { html, nothing } from 'lit';
import rankedByTime from '../../generated/ranked-by-time.js';
import errors from '../../generated/errors/stats.js';
import texts from '../../generated/texts/stats.js';
import translations from '../../generated/translations/stats.js';
import { faultsOf } from '../../src/core/faults.js';
import { storageId } from '../../src/core/registry.js';
import { formatNumber } from '../../src/runtime/formats.js';
import { Days, readRounds, recentGames, watchProgress, type PastRound } from '../../src/runtime/history.js';
import { readRecordId } from '../../src/runtime/record-id.js';
import { readScores } from '../../src/runtime/scores.js';
import type { Store } from '../../src/runtime/store.js';
import { DAY_MS, dayOf, streakOf } from '../../src/runtime/streak.js';
import { cardsFor, pickerWording } from '../panel/offered.js';
import { gameIconStyles, modeNameOf, wordsOf } from '../panel/picker.js';
import { Aside, BACK_ICON } from '../shared/aside.js';
import { emptyStyles } from '../shared/empty.js';
import { forcedColourStyles } from '../shared/forced-colours.js';
import { FLAME_ICON, icon } from '../shared/icon.js';
import { sharedStyles } from '../shared/styles.js';
import { schemeOf, storeOf, whileConnected } from '../shared/themed-element.js';
import { outliveTranslators } from '../shared/translators.js';
import { Calendar } from './calendar.js';
import { Files } from './files.js';
import { Records, roundsBegun, type PlayedGame } from './records.js';
import { statsStyles } from './styles.js';
import type { StatsHost } from './view.js';

/** What takes long enough to read that it is kept until it changes. A game's rounds are read when it is opened. */
const readPast = (store: Store) => ({ recent: recentGames(store), rounds: new Map<string, PastRound[]>() });

/** The part of `<mg-stats>` that loads late. */
export class Stats {
  #past?: ReturnType<typeof readPast>;
  #watched?: { prefix: string; watching: AbortController };
  /** The game whose replay has taken the place of the statistics. */
  readonly #replay: Aside<PlayedGame>;
  readonly #host: StatsHost;
  readonly #calendar: Calendar;
  readonly #records: Records;
  readonly #files: Files;

  private constructor(host: StatsHost) {
    this.#host = host;
    this.#calendar = new Calendar(host);
    this.#records = new Records(host, (game, unpack) => void this.#showReplay(game, unpack));
    this.#files = new Files(host);
    this.#replay = new Aside(host);
    host.addStyles(sharedStyles, gameIconStyles, emptyStyles, statsStyles, forcedColourStyles);
    outliveTranslators(host);
    whileConnected(host, (signal) =>
      signal.addEventListener('abort', () => {
        this.#watched?.watching.abort();
        this.#watched = undefined;
      }),
    );
  }

  static async open(host: StatsHost): Promise<Stats> {
    const bundles = [...pickerWording.bundles, { texts, translations }];
    await host.language.use({ ...pickerWording, bundles, scope: 'stats' });
    return new Stats(host);
  }

  render(): unknown {
    const host = this.#host;
    const { t } = host.language;
    const { shown } = this.#replay;
    return html`<section part="stats" class="themed stats" aria-label=${t('title')} .style=${schemeOf(host)}>
      <div class="page" ?inert=${!!shown}>
        <header>
          <h2>${t('title')}</h2>
          ${this.#files.renderButtons()}
        </header>
        ${this.#files.renderNotice()} ${this.#renderPast()}
      </div>
      ${shown ? this.#renderReplay(shown) : nothing}
    </section>`;
  }

  /** A game beside it changes its best many times a second, which must not have all the history read again. */
  #watch(store: Store): void {
    const host = this.#host;
    if (this.#watched?.prefix === store.prefix || !host.isConnected) return;
    this.#watched?.watching.abort();
    this.#watched = { prefix: store.prefix, watching: new AbortController() };
    this.#past = undefined;
    const { signal } = this.#watched.watching;
    const update = () => host.presence.isSeen && host.requestUpdate();
    watchProgress(store, () => (this.#past = undefined), signal, /^history:/);
    watchProgress(store, update, signal, /^(history|days|score|best):/);
  }

  #renderPast() {
    const host = this.#host;
    const { t } = host.language;
    const store = storeOf(host);
    this.#watch(store);
    const { recent, rounds } = (this.#past ??= readPast(store));
    const scores = new Map(Object.entries(readScores(store)));
    const cards = new Map(cardsFor(host.games).map((card) => [storageId(card), card]));
    const titles = new Map([...cards].map(([id, card]) => [id, wordsOf(card, host.language)[0]]));
    const games = [...new Set([...recent, ...scores.keys()])].flatMap((id) => {
      const { game, mode, level } = readRecordId(id);
      const card = cards.get(game);
      if (!card) return [];
      const names = [titles.get(game), modeNameOf(card, host.language, mode), level];
      return {
        id,
        card,
        title: names.filter(Boolean).join(' · '),
        isRankedByTime: rankedByTime.some((timed) => timed.game === game && timed.mode === mode),
        scores: scores.get(id) ?? {},
        rounds: () => rounds.get(id) ?? rounds.set(id, readRounds(store, id)).get(id)!,
      };
    });
    if (!games.length) return this.#renderEmpty();
    const today = Math.floor(Date.now() / DAY_MS);
    const [played, dailies] = [new Days(store, 'played', (id) => cards.has(id)), new Days(store, 'daily')];
    const daysPlayed = played.numbers();
    const { current, longest } = streakOf(dailies.numbers(), dayOf(today));
    const totals = {
      streak: current,
      longestStreak: longest,
      daysPlayed: daysPlayed.length,
      roundsPlayed: games.reduce((sum, game) => sum + roundsBegun(game), 0),
    };
    const renderTotal = ([key, total]: [string, number]) =>
      html`<div class=${key === 'streak' && total ? 'lit' : ''}>
        <dt>${t(key)}</dt>
        <dd>${key === 'streak' ? icon(FLAME_ICON) : nothing}${formatNumber(t, total)}</dd>
      </div>`;
    const days = {
      played: (date: string) => played.gamesOn(date).map((id) => titles.get(id)!),
      hasDaily: (date: string) => dailies.has(date),
      first: daysPlayed[0] ?? today,
      today,
    };
    return html`<div class="columns">
      <div class="overview">
        <dl part="summary" class="totals">${Object.entries(totals).map(renderTotal)}</dl>
        ${this.#calendar.render(days)}
      </div>
      ${this.#records.render(games)}
    </div>`;
  }

  #renderEmpty() {
    const { t } = this.#host.language;
    return html`<div part="empty" class="empty">
      <div class="bars" aria-hidden="true"><i></i><i></i><i></i><i></i></div>
      <p><b>${t('empty')}</b> ${t('emptyAdvice')}</p>
    </div>`;
  }

  #renderReplay({ card }: PlayedGame) {
    const replay = this.#replay;
    return html`<div class="viewer" @keydown=${replay.closeOnEscape}>
      <button @click=${replay.close}>${icon(BACK_ICON)}${this.#host.language.t('title')}</button>
      ${replay.renderGame(card.id)}
    </div>`;
  }

  async #showReplay(game: PlayedGame, unpack: () => Promise<unknown>): Promise<void> {
    const replay = this.#replay;
    await replay.open(game);
    const viewer = replay.game;
    try {
      const unpacked = await unpack().catch((cause) => {
        throw faultsOf(errors)('error.replay', {}, { cause });
      });
      await viewer.playReplay(Object(unpacked));
      replay.closeWithReplay(viewer);
    } catch (error) {
      if (!viewer.isConnected) return;
      await replay.close();
      await this.#files.refuse(error);
      this.#host.renderRoot.querySelector('.notice.bad')?.scrollIntoView({ block: 'nearest' });
    }
  }
}
