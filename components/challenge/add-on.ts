import { css, html } from 'lit';
import texts from '../../generated/texts/challenge.js';
import translations from '../../generated/translations/challenge.js';
import { canChallenge, problemOf, type Challenge, type Problem } from '../../src/challenge/challenge.js';
import type { GameEntry } from '../../src/core/registry.js';
import { dealRound, type Round } from '../../src/core/round.js';
import { runSliced } from '../../src/core/scheduler.js';
import { hostOf } from '../../src/runtime/dom.js';
import { loadGame } from '../../src/runtime/modes.js';
import type { Runner } from '../../src/runtime/runner.js';
import type { Setup } from '../../src/runtime/shell.js';
import type { Shown } from '../../src/runtime/view.js';
import type { AddOn, AddOnHost, MakeAddOn, ScreenName, ScreenParts } from '../game/add-on.js';
import { textButton } from '../game/frame-view.js';
import { card } from '../game/overlay.js';
import { PACE_HEIGHT, paceStyles } from '../game/pace-line.js';
import { arrivals, heldBy, isBuiltIn, release, settle, type Arrival } from './arrival.js';
import { Contender } from './contender.js';
import * as screens from './screens.js';
import { Sender, senderStyles } from './sender.js';

const FLAG_ICON = 'M5 21V4M5 4h13l-3 4.5 3 4.5H5';

/** The bars of a real-time game move no more often than its HUD does. */
const STRIP_EVERY_TICKS = 15;

/** Offers a link at the end of a round, and plays the round of a link that its element has taken up. */
class Challenges implements AddOn {
  readonly styles = css`
    ${paceStyles}${screens.screenStyles}${senderStyles}
  `;
  readonly texts = { texts, translations };

  #setUps = 0;
  #connection = AbortSignal.abort();
  /** What the last `setUp` was for, once it has looked. */
  #found?: { game: string; arrival?: Arrival };
  #contender?: Contender;
  #problem?: Problem;
  #round?: Round;
  #sender?: Sender;
  #shown = { ticks: 0, pace: '', verdict: '' };
  readonly #host: AddOnHost;

  constructor(host: AddOnHost) {
    this.#host = host;
  }

  get stripHeight(): number {
    return this.#contender ? PACE_HEIGHT : 0;
  }

  get #taker(): Element {
    const { element } = this.#host;
    return (element.drawer && hostOf(element)) || element;
  }

  connect(signal: AbortSignal): void {
    this.#connection = signal;
    const follow = () => {
      const arrival = heldBy(this.#taker);
      const found = this.#found;
      const isNew = found && arrival?.game === found.game && arrival !== found.arrival;
      if (isNew || (this.#problem && !arrival)) this.#host.reload();
    };
    arrivals.addEventListener('change', follow, { signal });
    signal.addEventListener('abort', () => this.#contender?.stopChecking());
    void this.#contender?.check();
  }

  async setUp(setup: Setup): Promise<Setup> {
    const turn = ++this.#setUps;
    this.#contender?.stopChecking();
    this.#found = this.#contender = this.#problem = this.#round = this.#sender = undefined;
    await settle();
    const arrival = heldBy(this.#taker);
    if (turn === this.#setUps) this.#found = { game: setup.entry.id, arrival };
    if (!isBuiltIn(setup.entry) || arrival?.game !== setup.entry.id) return setup;
    const opened = 'problem' in arrival ? arrival.problem : await this.#open(arrival.challenge, setup.entry);
    if (turn !== this.#setUps) return setup;
    if (typeof opened === 'string') {
      this.#problem = opened;
      return { ...setup, mayAutostart: false };
    }
    this.#contender = opened;
    if (!this.#connection.aborted) void opened.check();
    const { seed, options: played } = opened.challenge.replay;
    const { puzzle, ...options } = played;
    const slot = JSON.stringify(['challenge', arrival.game, seed, played, opened.opening]);
    const lock = ['options', 'undo', 'hint'];
    return { ...setup, seed, puzzle, options, slot, lock, difficulty: undefined, mayAutostart: false };
  }

  played(round: Round): void {
    const contender = this.#contender;
    const shown = this.#shown;
    this.#round = round;
    if (!contender) return;
    contender.follow(round, this.#host.status === 'playing');
    if (round.engine.tick && Math.abs(round.ticks - shown.ticks) < STRIP_EVERY_TICKS) return;
    const pace = JSON.stringify([contender.pace, contender.hasFinished]);
    if (pace !== shown.pace) this.#host.element.requestUpdate();
    Object.assign(shown, { ticks: round.ticks, pace });
  }

  drawOver(shown: Shown): void {
    this.#contender?.ghosts.draw(shown);
  }

  changed(): void {
    const host = this.#host;
    const { runner, status } = host;
    const contender = this.#contender;
    if (!runner?.result) this.#sender = undefined;
    // A key starts the page's own round from under the message.
    if (this.#problem && status === 'playing') this.#leave();
    const verdict = contender && runner?.result ? screens.describeVerdict(host, contender) : '';
    if (verdict && verdict !== this.#shown.verdict)
      host.announce(`${verdict} ${screens.describeScores(host, runner!, contender!)}`);
    this.#shown.verdict = verdict;
  }

  amend(screen: ScreenName, parts: ScreenParts): ScreenParts {
    const host = this.#host;
    const contender = this.#contender;
    if (screen === 'end') return this.#amendEnd(host.runner!, parts);
    if (!contender || screen !== 'start') return parts;
    return { ...parts, content: [...screens.renderIntroduction(host, contender), ...parts.content] };
  }

  renderScreen(): unknown {
    const host = this.#host;
    const { t } = host;
    if (!this.#problem) return this.#sender?.render();
    const reason = html`<p role="alert">${t(`challenge.${this.#problem}`)}</p>`;
    return card(t('challenge.failed'), reason, textButton(host, 'dismiss', this.#leave, { rank: 'primary' }));
  }

  renderStrip(): unknown {
    return this.#contender && screens.renderStrip(this.#host, this.#contender, this.#leave);
  }

  async #open(challenge: Challenge, entry: GameEntry): Promise<Contender | Problem> {
    const host = this.#host;
    const { mode } = challenge.replay.options;
    if (mode && !Object.hasOwn(entry.modes ?? {}, mode)) return 'otherVersion';
    const game = await loadGame(entry, mode);
    const { engine } = game;
    const problem = engine ? problemOf(engine, challenge) : 'damaged';
    if (problem) return problem;
    const { seed, options } = challenge.replay;
    // Only dealing shows that a given puzzle has no solution.
    const dealt = await runSliced(dealRound(engine!, { ...options, seed })).catch(() => {});
    if (!dealt) return 'damaged';
    const name = () => challenge.name || host.t('challenge.someone');
    return new Contender(challenge, name, dealt, game, () => {
      host.runner?.session.refresh?.();
      host.update();
    });
  }

  #amendEnd(runner: Runner, parts: ScreenParts): ScreenParts {
    const host = this.#host;
    const round = this.#round;
    const contender = this.#contender;
    if (!round || !isBuiltIn(runner.setup.entry) || !canChallenge(round.engine, round)) return parts;
    const text = contender ? 'challenge.answer' : 'challenge.button';
    const offer = textButton(host, text, () => this.#offer(runner, round), { path: FLAG_ICON });
    return {
      content: contender ? [screens.renderVerdict(host, runner, contender)] : parts.content,
      buttons: parts.buttons,
      share: offer,
    };
  }

  #offer({ session }: Runner, round: Round): void {
    const host = this.#host;
    const outcome = round.outcome!;
    const result = screens.describeResult(
      host.t,
      round.score,
      session.timeMs,
      outcome === 'won',
      round.engine.rankedByTime,
    );
    const message = host.t('challenge.message', { result, game: host.title });
    // A session gives no replay when some of a long round's log could not be saved.
    const sent = { outcome, replay: round.replay(), isWhole: !!session.replay?.() };
    this.#sender = new Sender(host, sent, message, () => {
      this.#sender = undefined;
      host.update();
    });
    host.update();
    void host.element.updateComplete.then(() => this.#sender?.focus());
  }

  readonly #leave = (): void => {
    release(this.#taker);
    this.#problem = undefined;
    if (this.#contender) this.#host.reload();
    else this.#host.element.requestUpdate();
  };
}

export default ((host) => new Challenges(host)) satisfies MakeAddOn;
