import { html } from 'lit';
import { formatDate, formatExactTime, formatNumber, formatTime } from '../../src/runtime/formats.js';
import type { PastRound } from '../../src/runtime/history.js';
import { Reading, type StatsHost } from './view.js';

/** With more rounds, their dots would hide the line. */
const MAX_DOTS = 40;

/** The scores or times of one game and difficulty, round after round. */
export class Chart {
  readonly #host: StatsHost;
  readonly #reading: Reading;

  constructor(host: StatsHost) {
    this.#host = host;
    this.#reading = new Reading(host);
  }

  /** The rounds come newest first, and there is at least one. */
  render(name: string, latestFirst: PastRound[], isOfTimes: boolean) {
    const { t } = this.#host.language;
    const rounds = latestFirst.toReversed();
    const values = rounds.map(({ score, timeMs }) => (isOfTimes ? timeMs : score));
    const format = (value: number) => (isOfTimes ? formatExactTime : formatNumber)(t, value);
    const [lowest, highest] = [Math.min(...values), Math.max(...values)];
    const floor = Math.min(0, lowest);
    const ceiling = highest > floor ? highest : floor + 1;
    const gaps = rounds.length - 1;
    const points = values.map(
      (value, index) =>
        `${gaps ? (index / gaps) * 100 : 50} ${((ceiling - value) / (ceiling - floor)) * 100}`,
    );
    const at = Math.max(0, Math.min(this.#reading.pointed ?? gaps, gaps));
    const resultOf = ({ outcome, ranked }: PastRound) =>
      ranked ? t(`outcome.${outcome}`) : t('unrankedOutcome', { outcome: t(`outcome.${outcome}`) });
    const average = format(
      Math.round((10 * values.reduce((sum, value) => sum + value)) / values.length) / 10,
    );
    const figures = { lowest: format(lowest), highest: format(highest), latest: format(values[gaps]) };
    const follow = this.#reading.follow((x) => Math.round(x * gaps));
    return html`<div part="chart" class="chart">
      <p class="caption">
        <span><b>${format(values[at])}</b> ${formatDate(t, 'moment', rounds[at].endedAt)}</span>
        <span>${t('average', { score: average })}</span>
      </p>
      <div class="plot">
        <div class="axis" aria-hidden="true">
          <span>${format(ceiling)}</span><span>${format(floor)}</span>
        </div>
        <svg
          role="img"
          aria-label=${t(isOfTimes ? 'timeChartText' : 'chartText', { name, rounds: rounds.length, ...figures })}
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
          formatDate(t, 'moment', round.endedAt),
          formatNumber(t, round.score),
          isOfTimes ? format(round.timeMs) : formatTime(round.timeMs),
          resultOf(round),
        ]),
      )}
    </div>`;
  }
}
