import { html, svg } from 'lit';
import type { ReportRow } from '../../../src/center/report.js';
import type { Words } from '../words.js';

const HUES = ['orange', 'blue', 'green', 'purple', 'red', 'teal', 'pink', 'yellow'];
/** Lines differ in their dashes too, since colour is never the only signal. */
const DASHES = ['none', '9 5', '1 5', '12 5 1 5', '4 5', '18 6', '9 5 1 5 1 5', '1 9'];
const ABOUT_TICKS = 4;

/** Round values that span the range, zero among them. */
function ticksFor(low: number, high: number): number[] {
  const rough = Math.max(1, (high - low) / ABOUT_TICKS);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * [1, 2, 5, 10].find((factor) => factor * power >= rough)!;
  const top = Math.max(1, Math.ceil(high / step));
  return Array.from({ length: top - Math.floor(low / step) + 1 }, (_, index) => (top - index) * step);
}

const line = (index: number, path: string) =>
  svg`<path class="series" d=${path} stroke-dasharray=${DASHES[index]} .style=${`--hue:var(--${HUES[index]})`} />`;

/** Winnings over the run. The picture stretches to its box, so its labels are HTML. */
export function renderChart(rows: ReportRow[], names: string[], hands: number, { t, whole }: Words) {
  const values = rows.flatMap(({ winnings }) => winnings);
  const ticks = ticksFor(Math.min(...values), Math.max(...values));
  const height = (value: number) => ((100 * (ticks[0] - value)) / (ticks[0] - ticks.at(-1)!)).toFixed(2);
  const pathOf = ({ winnings }: ReportRow) =>
    `M${winnings.map((value, index) => `${((100 * index) / (winnings.length - 1)).toFixed(2)} ${height(value)}`).join(' ')}`;
  return html`<div class="chart" role="img" aria-label=${t('winnings.about')}>
      <div class="ticks">${ticks.map((tick) => html`<span>${whole(tick)}</span>`)}</div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        ${ticks.map((tick) => svg`<path class=${tick ? 'rule' : 'zero'} d="M0 ${height(tick)}h100" />`)}
        ${rows.map((row, index) => line(index, pathOf(row)))}
      </svg>
      <div class="axis"><span>0</span><span>${t('handCount', { count: hands })}</span></div>
    </div>
    <p class="key">
      ${rows.map(
        ({ winnings }, index) =>
          html`<span
            ><svg viewBox="0 0 34 8" aria-hidden="true">${line(index, 'M1 4h32')}</svg>${names[index]}
            <b>${whole(winnings.at(-1)!)}</b></span
          >`,
      )}
    </p>`;
}
