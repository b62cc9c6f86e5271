import { html, nothing } from 'lit';
import type { ArenaReport, Entrant } from '../../../src/center/arena-types.js';
import { rowsOf, type Estimate, type ReportRow } from '../../../src/center/report.js';
import { shortNameOf } from '../../../src/holdem/table/regular-texts.js';
import type { Translate } from '../../../src/runtime/language.js';
import { STATISTICS } from '../agent-words.js';
import type { Words } from '../words.js';
import { renderChart } from './chart.js';

/** Short names, with the version where a name alone would not tell two apart. */
export function entrantNames(entrants: readonly Entrant[], t: Translate): string[] {
  return entrants.map((entrant) => {
    const { name, number, versionId } = entrant;
    const namesakes = entrants.filter((other) => other !== entrant && other.name === name);
    const short = shortNameOf({ name, agent: { id: versionId.split('@')[0] } }, t);
    if (namesakes.some((other) => other.number === number)) return `${short} (${versionId})`;
    return namesakes.length ? `${short} ${t('versionShort', { number })}` : short;
  });
}

function renderRates(rows: ReportRow[], names: string[], { t, signed, decimal }: Words) {
  const reach = Math.max(1, ...rows.map(({ overall }) => Math.abs(overall.rate) + overall.margin));
  const at = (rate: number) => `${50 + (50 * rate) / reach}%`;
  const renderRow = ({ overall: { rate, margin, isNoise }, versionId }: ReportRow, index: number) =>
    html`<li class=${isNoise ? 'noise' : rate > 0 ? 'winning' : 'losing'}>
      <span class="lines"><b>${names[index]}</b><small>${versionId}</small></span>
      <span class="interval" aria-hidden="true">
        <i .style=${`left:${at(rate - margin)};right:${at(-rate - margin)}`}></i
        ><b .style=${`left:${at(rate)}`}></b>
      </span>
      <span class="lines rate">
        <span><b>${signed(rate)}</b> ± ${decimal(margin)}</span>
        <small>${t(isNoise ? 'rate.noise' : rate > 0 ? 'rate.winning' : 'rate.losing')}</small>
      </span>
    </li>`;
  return html`<ol class="list rates">
    ${rows.map(renderRow)}
  </ol>`;
}

/** Each entrant against the next, in a sentence. */
const verdictsOf = (rows: ReportRow[], names: string[], { t, decimal }: Words) =>
  rows.slice(0, -1).map(({ leads }, index) => {
    const { rate, margin, isNoise } = leads[index + 1];
    const values = {
      first: names[index],
      second: names[index + 1],
      gap: decimal(rate),
      margin: decimal(margin),
    };
    return t(isNoise ? 'verdict.noise' : 'verdict.clear', values);
  });

const renderGrid = (label: string, corner: string, columns: string[], names: string[], cells: unknown[][]) =>
  html`<div class="grid" role="group" tabindex="0" aria-label=${label}>
    <table>
      <thead>
        <tr>
          ${[corner, ...columns].map((name) => html`<th scope="col">${name}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${names.map(
          (name, row) =>
            html`<tr>
              <th scope="row">${name}</th>
              ${cells[row]}
            </tr>`,
        )}
      </tbody>
    </table>
  </div>`;

export function renderReport(report: ArenaReport, words: Words) {
  const { t, signed, decimal, percent } = words;
  const rows = rowsOf(report);
  const names = entrantNames(rows, t);
  const [headline, ...verdicts] = verdictsOf(rows, names, words);
  const renderFlow = ({ rate, margin, isNoise }: Estimate) =>
    html`<td class=${isNoise ? 'noise' : rate > 0 ? 'winning' : 'losing'}>
      ${isNoise ? '≈ ' : ''}${signed(rate)}<small>± ${decimal(margin)}</small>
    </td>`;
  const flows = rows.map(({ against }, row) =>
    against.map((flow, column) => (row === column ? html`<td>–</td>` : renderFlow(flow))),
  );
  const styles = rows.map(({ style }) => STATISTICS.map((name) => html`<td>${percent(style[name])}</td>`));
  const statistics = STATISTICS.map((name) => t(`stat.${name}`));
  const card = (key: string, content: unknown) =>
    html`<div class="card stack">
      <div>
        <h3>${t(key)}</h3>
        <p class="muted">${t(`${key}.about`)}</p>
      </div>
      ${content}
    </div>`;
  return html`<p class="prose headline">${headline}</p>
    ${card('rates', [
      renderRates(rows, names, words),
      verdicts.length
        ? html`<ul class="verdicts">
            ${verdicts.map((text) => html`<li>${text}</li>`)}
          </ul>`
        : nothing,
    ])}
    ${card('winnings', renderChart(rows, names, report.hands, words))}
    ${card('matrix', renderGrid(t('matrix'), t('agent'), names, names, flows))}
    ${card('styles', renderGrid(t('styles'), t('agent'), statistics, names, styles))}
    <small class="muted">${t('report.limits')}</small>`;
}
