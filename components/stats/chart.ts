import { html } from 'lit';
import type { PastRound } from '../../src/runtime/history.js';
import { formatTime } from '../shared/time.js';
import { Reading, type Formats, type StatsHost } from './view.js';

/** With more rounds, their dots would hide the line. */
const MAX_DOTS = 40;

/** The scores of one game and difficulty, round after round. */
export class Chart {
  readonly #host: StatsHost;
  readonly #reading: Reading;

  constructor(host: StatsHost) {
    this.#host = host;
    this.#reading = new Reading(host);
  }

  /** The rounds come newest first, and there is at least one. */
  render(name: string, latestFirst: PastRound[], { number, moment }: Formats) {
    const { t } = this.#host.language;
    const rounds = latestFirst.toReversed();
    const scores = rounds.map(({ score }) => score);
    const [lowest, highest] = [Math.min(...scores), Math.max(...scores)];
    const floor = Math.min(0, lowest);
    const ceiling = highest > floor ? highest : floor + 1;
    const gaps = rounds.length - 1;
    const points = scores.map(
      (score, index) =>
        `${gaps ? (index / gaps) * 100 : 50} ${((ceiling - score) / (ceiling - floor)) * 100}`,
    );
    const at = Math.max(0, Math.min(this.#reading.pointed ?? gaps, gaps));
    const resultOf = ({ outcome, ranked }: PastRound) =>
      ranked ? t(`outcome.${outcome}`) : t('unrankedOutcome', { outcome: t(`outcome.${outcome}`) });
    const average = number(
      Math.round((10 * scores.reduce((sum, score) => sum + score)) / scores.length) / 10,
    );
    const figures = { lowest: number(lowest), highest: number(highest), latest: number(scores[gaps]) };
    const follow = this.#reading.follow((x) => Math.round(x * gaps));
    return html`<div part="chart" class="chart">
      <p class="caption">
        <span><b>${number(scores[at])}</b> ${moment(rounds[at].endedAt)}</span>
        <span>${t('average', { score: average })}</span>
      </p>
      <div class="plot">
        <div class="axis" aria-hidden="true">
          <span>${number(ceiling)}</span><span>${number(floor)}</span>
        </div>
        <svg
          role="img"
          aria-label=${t('chartText', { name, rounds: rounds.length, ...figures })}
          viewBox="0 0 100 100"
          preserveAspectRatio="none"
          @pointerdown=${follow}
          @pointermove=${follow}
          @pointerleave=${follow}
        >
          <path class="grid" d="M0 0h100M0 50h100M0 100h100" />
          <path class="area" d=${gaps ? `M0 100L${points.join('L')}V100z` : ''} />
          <path class="line" d="M${points.join('L')}" />
          <path class="dots" d=${gaps < MAX_DOTS ? points.map((point) => `M${point}h.001`).join('') : ''} />
          <path class="halo" d="M${points[at]}h.001" />
          <path class="pointed" d="M${points[at]}h.001" />
        </svg>
      </div>
      ${this.#reading.renderTable(name, ['when', 'score', 'time', 'result'], () =>
        latestFirst.map((round) => [
          moment(round.endedAt),
          number(round.score),
          formatTime(round.timeMs),
          resultOf(round),
        ]),
      )}
    </div>`;
  }
}
