import { html, nothing } from 'lit';
import texts from '../../generated/texts/leaderboard.js';
import translations from '../../generated/translations/leaderboard.js';
import { TICKS_PER_SECOND } from '../../src/core/engine.js';
import type { Replay } from '../../src/core/replay.js';
import { dealRound, type Round } from '../../src/core/round.js';
import { runSliced } from '../../src/core/scheduler.js';
import { Ghost, Ghosts } from '../../src/runtime/engine/ghosts.js';
import { formatExactTime, formatNumber } from '../../src/runtime/formats.js';
import { loadGame } from '../../src/runtime/modes.js';
import type { Setup } from '../../src/runtime/shell.js';
import type { Shown } from '../../src/runtime/view.js';
import type { AddOn, AddOnHost } from '../game/add-on.js';
import {
  describePace,
  PACE_HEIGHT,
  paceBetween,
  paceStyles,
  renderPaceBars,
  type Pace,
} from '../game/pace-line.js';

/** Plays an entry's round again, as practice, beside its ghost. */
export class GhostRace implements AddOn {
  readonly styles = paceStyles;
  readonly texts = { texts, translations };
  readonly stripHeight = PACE_HEIGHT;

  #ghosts?: Ghosts;
  #own?: Round;
  #shownPace = '';
  readonly #host: AddOnHost;
  readonly #name: string;
  readonly #replay: Replay;

  constructor(host: AddOnHost, name: string, replay: Replay) {
    this.#host = host;
    this.#name = name;
    this.#replay = replay;
  }

  get #pace(): Pace | undefined {
    const [own, ghost] = [this.#own, this.#ghosts?.level[0]];
    if (!own || !ghost || !/playing|paused/.test(this.#host.status)) return;
    return paceBetween(own, ghost.round, this.#name, this.#replay.score);
  }

  async setUp(setup: Setup): Promise<Setup> {
    const replay = this.#replay;
    const { seed, options } = replay;
    const { engine, view = {} } = await loadGame(setup.entry, options.mode);
    const dealt = await runSliced(dealRound(engine!, { ...options, seed }));
    this.#ghosts = new Ghosts(view, () => this.#host.update());
    this.#ghosts.all.push(new Ghost(this.#name, dealt, replay));
    const slot = JSON.stringify(['ghost', replay.game, seed, options]);
    return { ...setup, seed, options, slot, lock: ['options', 'undo', 'hint'] };
  }

  played(round: Round): void {
    this.#own = round;
    this.#ghosts?.follow(round);
    const { own, rival } = this.#pace ?? {};
    const pace = `${own} ${rival}`;
    if (pace !== this.#shownPace) this.#host.element.requestUpdate();
    this.#shownPace = pace;
  }

  drawOver(shown: Shown): void {
    this.#ghosts?.draw(shown);
  }

  renderStrip(): unknown {
    const { t } = this.#host;
    const pace = this.#pace;
    const { score, ticks } = this.#replay;
    const time =
      this.#host.runner?.module.rankedByTime && formatExactTime(t, (1000 * ticks) / TICKS_PER_SECOND);
    const toBeat = t('leaderboard.toBeat', {
      name: this.#name,
      score: time ? `${formatNumber(t, score)} (${time})` : score,
    });
    return html`<div class="pace">
      <p>${pace ? describePace(t, pace) : toBeat}</p>
      ${pace ? renderPaceBars(pace) : nothing}<span></span>
    </div>`;
  }
}
