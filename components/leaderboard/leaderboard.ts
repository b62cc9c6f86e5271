import { html, nothing, type ReactiveController } from 'lit';
import texts from '../../generated/texts/leaderboard.js';
import translations from '../../generated/translations/leaderboard.js';
import { explain, loaded } from '../../src/core/faults.js';
import { getGame, storageId } from '../../src/core/registry.js';
import type { Connection } from '../../src/online/connection.js';
import type { Board, BoardEntry, BoardQuery } from '../../src/online/contest-protocol.js';
import { formatPercent } from '../../src/runtime/formats.js';
import { isElement } from '../../src/runtime/elements.js';
import { contestOf } from '../contest/choice.js';
import { stayConnected } from '../contest/following.js';
import type { MakeAddOn } from '../game/add-on.js';
import { PEOPLE_ICON } from '../online/icons.js';
import { isPassing, isRefusal, playerOf } from '../online/player.js';
import { pickerWording, type Card } from '../panel/offered.js';
import { gameIcon, gameIconStyles, modeNameOf, wordsOf } from '../panel/picker.js';
import { Aside, BACK_ICON } from '../shared/aside.js';
import { FocusKeeper } from '../shared/focus-keeper.js';
import { emptyStyles } from '../shared/empty.js';
import { forcedColourStyles } from '../shared/forced-colours.js';
import { icon } from '../shared/icon.js';
import { segmentStyles } from '../shared/segments.js';
import { sharedStyles } from '../shared/styles.js';
import { schemeOf, whileConnected } from '../shared/themed-element.js';
import { outliveTranslators } from '../shared/translators.js';
import { Periods } from './periods.js';
import { leaderboardStyles } from './styles.js';
import { renderTable, rowsOf, type Use } from './table.js';
import { Teams } from './teams.js';
import { nameOf, type BoardHost } from './view.js';

const TOP = { few: 10, many: 100 };

type AsideScreen = { name: 'teams' } | { name: 'viewer'; heading: string; addOn?: MakeAddOn };

/** The part of `<mg-leaderboard>` that loads late. */
export class Leaderboard implements ReactiveController {
  #board?: Board;
  /** A later board of the same day, which waits because it lacks the row that has the focus. */
  #waiting?: Board;
  #problem?: unknown;
  /** Why the last replay that was asked for did not open. */
  #refusal?: unknown;
  #limit = TOP.few;
  /** What `#board` is the answer to. */
  #subject = '';
  /** The contest whose replays are on offer. */
  #contest = '';
  /** Set while the element is in view. */
  #watch?: AbortController;
  #focused?: Element | null;
  readonly #host: BoardHost;
  readonly #periods: Periods;
  readonly #teams: Teams;
  readonly #aside: Aside<AsideScreen>;

  private constructor(host: BoardHost) {
    this.#host = host;
    this.#periods = new Periods(host);
    this.#aside = new Aside(host, (shown) => shown?.name === 'teams' && this.#teams.close());
    this.#teams = new Teams(host, this.#aside.close);
    host.addStyles(
      sharedStyles,
      gameIconStyles,
      emptyStyles,
      segmentStyles,
      leaderboardStyles,
      forcedColourStyles,
    );
    outliveTranslators(host);
    host.addController(this);
    host.addController(new FocusKeeper(host.shadowRoot!));
    whileConnected(host, (signal) => {
      addEventListener('hashchange', () => this.#lookForInvitation(), { signal });
      // An attempt that ends unranked changes no board, but opens its replays.
      addEventListener('mg-end', ({ detail }) => detail.contest?.then(this.#retry), { signal });
      this.#lookForInvitation();
    });
  }

  static async open(host: BoardHost): Promise<Leaderboard> {
    await host.language.use({
      ...pickerWording,
      bundles: [...pickerWording.bundles, { texts, translations }],
    });
    return new Leaderboard(host);
  }

  get #game(): string {
    return `${this.#host.game ?? ''}`.trim();
  }

  get #isNamed(): boolean {
    return !!(this.#game && this.#host.server?.trim());
  }

  hostUpdate(): void {
    const host = this.#host;
    const choice = contestOf(this.#game, host);
    const contest = JSON.stringify([choice, host.server]);
    if (contest !== this.#contest && this.#aside.shown?.name === 'viewer') void this.#aside.close();
    this.#contest = contest;
    const query = { ...choice, ...this.#periods.query, team: this.#teams.chosen };
    const subject = JSON.stringify([query, host.server, host.storageKey, host.noStorage]);
    if (subject !== this.#subject) {
      this.#board = this.#waiting = this.#problem = this.#refusal = undefined;
      this.#limit = TOP.few;
    }
    const isWanted = host.presence.isSeen && this.#isNamed;
    if (subject !== this.#subject || isWanted !== !!this.#watch)
      this.#follow(isWanted && { ...query, limit: this.#limit });
    this.#subject = subject;
    this.#focused = host.shadowRoot!.activeElement;
  }

  /** A row that has changed places has been out of the page for an instant, which costs it the focus. */
  hostUpdated(): void {
    const focused = this.#focused;
    if (isElement(focused) && focused.isConnected && !this.#host.shadowRoot!.activeElement)
      focused.focus({ preventScroll: true });
  }

  render(): unknown {
    const host = this.#host;
    const { t, tag } = host.language;
    const card: Card = getGame(this.#game) ?? { id: this.#game, title: this.#game, plugin: 'engine' };
    const title = wordsOf(card, host.language)[0];
    const hue = `--own-accent:var(--${card.accent ?? 'blue'});--hue:var(--accent)`;
    return html`<div
      part="leaderboard"
      class="themed leaderboard"
      lang=${tag}
      .style="${schemeOf(host)}${hue}"
    >
      <div class="page" ?inert=${!!this.#aside.shown}>
        <div part="heading" class="heading">
          <span class="icon">${gameIcon(card)}</span>
          <h2>
            <b>${title}</b>
            <small>${[t('leaderboard.title'), ...this.#describeOptions(card)].join(' · ')}</small>
          </h2>
          ${this.#renderTeamChoice()}
        </div>
        ${this.#periods.render()} ${this.#renderEntries(title)} ${this.#renderSummary()}
      </div>
      ${this.#renderAside()}
    </div>`;
  }

  /** Those that the page has set. */
  #describeOptions(card: Card): string[] {
    const { language } = this.#host;
    const { difficulty, mode, level } = contestOf(card.id, this.#host).options!;
    const key = `difficulty.${difficulty}`;
    const difficultyName =
      difficulty && language.t(`${storageId(card)}.${key}`, {}, language.t(key, {}, difficulty));
    return [
      modeNameOf(card, language, mode === 'classic' ? undefined : mode),
      difficultyName,
      level && language.t('leaderboard.level', { level }),
    ].flatMap((name) => name || []);
  }

  #renderTeamChoice() {
    const { t } = this.#host.language;
    const teams = this.#teams;
    const option = (id: string, name: string) =>
      html`<option value=${id} .selected=${id === (teams.chosen ?? '')}>${name}</option>`;
    const choose = ({ target }: { target: HTMLSelectElement }) => teams.choose(target.value);
    const select = html`<select aria-label=${t('leaderboard.among')} @change=${choose}>
      ${option('', t('leaderboard.everyone'))}${teams.list.map(({ id, name }) => option(id, name))}
    </select>`;
    return html`${teams.list.length ? select : nothing}
      <button
        class="teams-button"
        title=${t('leaderboard.teams')}
        @click=${() => this.#openAside({ name: 'teams' })}
      >
        ${icon(PEOPLE_ICON)}<span>${t('leaderboard.teams')}</span>
      </button>`;
  }

  #renderEntries(title: string) {
    const { language } = this.#host;
    const { t } = language;
    const board = this.#board;
    if (!board?.total) return this.#renderEmpty();
    const caption = t('leaderboard.caption', { game: title, period: this.#periods.name });
    const open = getGame(this.#game) && ((entry: BoardEntry, use: Use) => void this.#view(entry, use));
    const toggle = () => {
      this.#limit = this.#limit === TOP.few ? TOP.many : TOP.few;
      this.#retry();
    };
    const more = html`<button class="more" @click=${toggle}>
      ${t('leaderboard.top', { count: this.#limit === TOP.few ? Math.min(board.total, TOP.many) : TOP.few })}
    </button>`;
    const catchUp = () => this.#waiting && setTimeout(() => this.#waiting && this.#receive(this.#waiting));
    return html`<div class="entries" role="group" tabindex="0" aria-label=${caption} @focusout=${catchUp}>
      ${renderTable(language, board, caption, open)}${board.total > TOP.few ? more : nothing}
    </div>`;
  }

  #renderEmpty() {
    const { t } = this.#host.language;
    const problem = this.#problem;
    const isLoading = this.#isNamed && !problem && !this.#board;
    const isOver = !!this.#periods.query.day;
    const words = !this.#isNamed
      ? [t('leaderboard.failed'), t('leaderboard.unnamed')]
      : this.#board
        ? [
            t(isOver ? 'leaderboard.nobodyThen' : 'leaderboard.nobodyYet'),
            isOver ? '' : t('leaderboard.beFirst'),
          ]
        : problem
          ? [t('leaderboard.failed'), explain(problem, t)]
          : ['', t('leaderboard.loading')];
    return html`<div part="empty" class="empty ${isLoading ? 'loading' : ''}">
      <div class="bars podium" aria-hidden="true"><i></i><i></i><i></i></div>
      <p role="status"><b>${words[0]}</b> ${words[1]}</p>
      ${problem && !this.#board ? html`<button @click=${this.#retry}>${t('retry')}</button>` : nothing}
    </div>`;
  }

  /** Only trouble is announced. Figures that other people change would chatter. */
  #renderSummary() {
    const { t } = this.#host.language;
    const board = this.#board;
    const problem = this.#refusal ?? (board && this.#problem);
    const isStale = !this.#refusal && isPassing(problem);
    const trouble = problem ? (isStale ? t('leaderboard.stale') : explain(problem, t)) : '';
    const { own, total = 0 } = board ?? {};
    const isSealed = board && rowsOf(board).some(({ mayWatch }) => !mayWatch);
    const facts = [
      own ? t('leaderboard.yourRank', { rank: own.rank, total }) : t('leaderboard.players', { total }),
      own && total > 1 && t('contest.percentile', { percentile: formatPercent(t, own.percentile / 100) }),
      isSealed && t('leaderboard.sealed'),
    ];
    return html`<div part="summary" class="summary">
      <p role="status" class="problem">${trouble}</p>
      <p>${total ? facts.filter(Boolean).join(' · ') : ''}</p>
    </div>`;
  }

  #renderAside() {
    const aside = this.#aside;
    const { shown } = aside;
    const { t } = this.#host.language;
    if (!shown) return nothing;
    return html`<div class="aside ${shown.name}" @keydown=${aside.closeOnEscape}>
      <div class="bar">
        <button
          class="quiet back"
          aria-label=${t('leaderboard.title')}
          title=${t('leaderboard.title')}
          @click=${aside.close}
        >
          ${icon(BACK_ICON)}
        </button>
        <h2 dir="auto">${shown.name === 'teams' ? t('leaderboard.teams') : shown.heading}</h2>
      </div>
      ${shown.name === 'teams' ? this.#teams.render() : aside.renderGame(this.#game, shown.addOn)}
    </div>`;
  }

  /** The new watch begins before the old one ends, so that the connection is kept. */
  #follow(query: BoardQuery | false): void {
    const earlier = this.#watch;
    this.#watch = query ? new AbortController() : undefined;
    if (query) {
      const down = (problem: unknown) => {
        // The player has left the team in another tab.
        if (isRefusal(problem, 'no-team')) this.#teams.choose('');
        this.#problem = problem;
        this.#host.requestUpdate();
      };
      const live = (me: Connection, signal: AbortSignal) => {
        signal.addEventListener(
          'abort',
          me.contests.watch(query, (board) => this.#receive(board), down),
        );
        // The board reports whatever keeps the server from answering.
        const listTeams = () => this.#teams.refresh(me).catch(() => {});
        signal.addEventListener('abort', me.contests.teams.subscribe(listTeams));
        void listTeams();
      };
      stayConnected(playerOf(this.#host), this.#watch!.signal, { live, down });
    }
    earlier?.abort();
  }

  #receive(board: Board): void {
    const focused = this.#host.shadowRoot!.activeElement?.getAttribute('data-entry');
    const isSameDay = board.today === this.#board?.today;
    const dropsFocus = focused && isSameDay && !rowsOf(board).some(({ id }) => id === focused);
    [this.#board, this.#waiting] = dropsFocus ? [this.#board, board] : [board, undefined];
    this.#periods.today = board.today;
    this.#problem = undefined;
    this.#host.requestUpdate();
  }

  readonly #retry = (): void => {
    const earlier = this.#watch;
    this.#watch = this.#problem = undefined;
    this.#host.requestUpdate();
    void this.#host.updateComplete.then(() => earlier?.abort());
  };

  #lookForInvitation(): void {
    if (!this.#isNamed || !this.#teams.takeInvitation()) return;
    void this.#openAside({ name: 'teams' });
    this.#host.scrollIntoView({ block: 'nearest' });
  }

  async #view(entry: BoardEntry, use: Use): Promise<void> {
    const host = this.#host;
    const { t } = host.language;
    const name = nameOf(t, entry);
    const heading = t(`leaderboard.${use}.heading`, { name });
    const hold = new AbortController();
    const contest = this.#contest;
    this.#refusal = undefined;
    try {
      const [replay, race] = await Promise.all([
        playerOf(host)
          .connect(hold.signal)
          .then(({ contests }) => contests.replay(entry.id)),
        use === 'race' && loaded(import('./ghost-race.js')),
      ]);
      if (this.#aside.shown || contest !== this.#contest) return;
      const addOn: MakeAddOn | undefined = race
        ? (frame) => new race.GhostRace(frame, name, replay)
        : undefined;
      await this.#openAside({ name: 'viewer', heading, addOn });
      const viewer = this.#aside.game;
      if (race) return viewer.focus();
      await viewer.playReplay(replay);
      this.#aside.closeWithReplay(viewer);
    } catch (refusal) {
      if (contest !== this.#contest) return;
      this.#refusal = refusal;
      await this.#aside.close();
    } finally {
      hold.abort();
    }
  }

  async #openAside(screen: AsideScreen): Promise<void> {
    if (await this.#aside.open(screen)) this.#host.renderRoot.querySelector<HTMLElement>('.back')?.focus();
  }
}
