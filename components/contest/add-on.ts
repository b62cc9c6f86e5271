import { html, nothing } from 'lit';
import texts from '../../generated/texts/contest.js';
import translations from '../../generated/translations/contest.js';
import type { GameModule } from '../../src/runtime/session.js';
import type { Setup } from '../../src/runtime/shell.js';
import type { AddOn, AddOnHost, MakeAddOn, ScreenName, ScreenParts } from '../game/add-on.js';
import { textButton } from '../game/frame-view.js';
import { playerOf } from '../online/player.js';
import { contestOf } from './choice.js';
import { Entrant } from './entrant.js';
import type { RankedRound } from './ranked-round.js';
import * as screens from './screens.js';

const CUP_ICON = 'M7 3h10v7a5 5 0 0 1-10 0zM7 5H3q0 6 4 6m10-6h4q0 6-4 6m-5 4v6m-4 0h8';
const SECOND_MS = 1000;

/** Ties a daily contest to the frame. */
class Contest implements AddOn {
  readonly styles = screens.contestStyles;
  readonly texts = { texts, translations };
  readonly stripHeight = screens.STRIP_HEIGHT;

  /** There is none in a game without an engine, which no server could check. */
  #entrant?: Entrant;
  #attendance?: AbortController;
  #connection = AbortSignal.abort();
  #shown = { status: '', verdict: '', isNaming: false };
  #ticker?: ReturnType<typeof setTimeout>;
  readonly #host: AddOnHost;

  constructor(host: AddOnHost) {
    this.#host = host;
  }

  /** Only once the runner on show is the one that plays it. */
  get #ranked(): RankedRound | undefined {
    const ranked = this.#entrant?.ranked;
    return ranked?.round === this.#host.runner?.setup.given?.round ? ranked : undefined;
  }

  /** How often the attempt has been paused. It is stored, so that a reload does not begin the count again. */
  get #pauses(): number {
    const [attempt, count] = [this.#entrant?.player.kept.pauses].flat();
    return attempt === this.#attemptName ? Number(count) : 0;
  }

  get #attemptName(): string {
    return JSON.stringify([this.#entrant?.ranked?.attempt.day, this.#entrant?.choice]);
  }

  get #isNaming(): boolean {
    const stage = this.#entrant?.stage;
    return stage?.name === 'gate' && stage.step === 'naming';
  }

  connect(signal: AbortSignal): void {
    this.#connection = signal;
    signal.addEventListener('abort', () => clearTimeout(this.#ticker));
    this.#attend();
  }

  setUp(setup: Setup, { engine }: GameModule): Setup {
    const { entry } = setup;
    const choice = contestOf(entry.id, setup);
    const player = playerOf(this.#host.element);
    if (player !== this.#entrant?.player || JSON.stringify(choice) !== JSON.stringify(this.#entrant.choice)) {
      const venue = { update: () => this.#host.update(), restage: (plays: boolean) => this.#restage(plays) };
      this.#attendance?.abort();
      this.#entrant = engine && new Entrant(player, choice, entry, venue);
      this.#attend();
    }
    if (!this.#entrant) return setup;
    const { stage, ranked } = this.#entrant;
    const seed = stage.name === 'practice' ? stage.seed : undefined;
    return {
      ...setup,
      seed,
      puzzle: undefined,
      given: ranked && { round: ranked.round, day: ranked.attempt.day },
      slot: JSON.stringify(['contest', choice, stage.name, seed]),
      lock: stage.name === 'practice' ? ['options'] : ['options', 'undo', 'hint', 'restart'],
      mayAutostart: false,
    };
  }

  holdsStart(): boolean {
    const entrant = this.#entrant;
    if (!entrant || entrant.stage.name === 'practice') return false;
    const { ranked } = entrant;
    if (ranked && !ranked.round.outcome) return ranked.hasBegun;
    // Either may replace the runner, which is in the middle of a call.
    queueMicrotask(() => (!ranked && entrant.mayEnter ? entrant.enter() : entrant.practise(true)));
    return true;
  }

  played(): void {
    this.#ranked?.follow(this.#host.status === 'playing');
  }

  changed(): void {
    const host = this.#host;
    const [entrant, ranked, shown] = [this.#entrant, this.#ranked, this.#shown];
    const status = host.runner?.playback ? 'replay' : host.status;
    ranked?.follow(status === 'playing');
    const isPaused = !!ranked && status === 'paused';
    if (isPaused && shown.status !== status)
      entrant!.player.keep({ pauses: [this.#attemptName, this.#pauses + 1] });
    clearTimeout(this.#ticker);
    if (isPaused && ranked.round.engine.tick && ranked.pauseLeftMs && !this.#connection.aborted)
      this.#ticker = setTimeout(() => host.update(), SECOND_MS);
    const verdict = ranked ? screens.describeVerdict(host.t, entrant!, ranked) : '';
    // That the result is being checked would only cut off the game's own last words.
    if (verdict && verdict !== shown.verdict && verdict !== host.t('contest.checking'))
      host.announce(verdict);
    if (this.#isNaming && !shown.isNaming) queueMicrotask(() => this.#focusName());
    this.#shown = { status, verdict, isNaming: this.#isNaming };
  }

  endDetail(): object {
    const verdict = this.#ranked?.verdict;
    return verdict ? { contest: verdict } : {};
  }

  amend(screen: ScreenName, parts: ScreenParts): ScreenParts {
    const host = this.#host;
    const [entrant, ranked] = [this.#entrant, this.#ranked];
    if (!entrant) return parts;
    if (entrant.stage.name === 'gate') return screens.amendGate(host, entrant, parts);
    if (entrant.stage.name === 'practice') return this.#amendPractice(entrant, screen, parts);
    if (!ranked || screen === 'start') return parts;
    if (screen === 'end') return screens.amendEnd(host, entrant, ranked, parts);
    const cost = html`<p class="contest-terms pause-cost">
      ${screens.describePause(host.t, ranked, this.#pauses)}
    </p>`;
    return ranked.attempt.result ? parts : { ...parts, content: [cost, ...parts.content] };
  }

  renderStrip(): unknown {
    return screens.renderStrip(this.#host, this.#entrant, this.#pauses);
  }

  renderAbove(): unknown {
    return this.#isNaming ? screens.renderNaming(this.#host, this.#entrant!) : nothing;
  }

  #amendPractice(entrant: Entrant, screen: ScreenName, parts: ScreenParts): ScreenParts {
    const host = this.#host;
    if (entrant.standing && entrant.mayEnter) {
      const back = textButton(host, 'contest.toRanked', () => entrant.toGate(), { path: CUP_ICON });
      return { ...parts, buttons: [...parts.buttons, back] };
    }
    const result = entrant.standing?.result;
    if (screen !== 'start' || !result) return parts;
    const terms = html`<p class="contest-terms">
      <b>${host.t('contest.spent')}</b> ${screens.describeResult(host.t, result)}
    </p>`;
    const practise = textButton(host, 'contest.practise', () => host.runner?.play(), { rank: 'start' });
    return { content: [terms, ...parts.content], buttons: [practise] };
  }

  #attend(): void {
    if (this.#connection.aborted) return;
    this.#attendance = new AbortController();
    this.#entrant?.attend(AbortSignal.any([this.#connection, this.#attendance.signal]));
  }

  async #restage(plays: boolean): Promise<void> {
    const host = this.#host;
    const stage = this.#entrant?.stage;
    host.reload();
    const runner = await host.whenLoaded();
    if (plays && stage === this.#entrant?.stage) await runner?.play();
  }

  async #focusName(): Promise<void> {
    const { element } = this.#host;
    await element.updateComplete;
    if (element.shadowRoot!.activeElement)
      element.shadowRoot!.querySelector<HTMLElement>('.naming input')?.focus();
  }
}

export default ((host) => new Contest(host)) satisfies MakeAddOn;
