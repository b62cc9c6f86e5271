import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Board, BoardEntry } from '../../src/online/contest-protocol.js';
import { formatDate, formatExactTime, formatNumber, formatTime } from '../../src/runtime/formats.js';
import { icon } from '../shared/icon.js';
import type { Language } from '../shared/language.js';
import { nameOf } from './view.js';

const ICONS = {
  watch: 'M8 5v14l11-7z',
  race: 'M5 21V10a7 7 0 0 1 14 0v11l-3.5-2.5L12 21l-3.5-2.5zM9.5 10v1.5m5-1.5v1.5',
};
const MEDALS = ['gold', 'silver', 'bronze'];

export type Use = keyof typeof ICONS;

/** The top, and then the places round the player's own. */
export const rowsOf = ({ entries, around }: Board): BoardEntry[] => [
  ...entries,
  ...around.filter(({ id }) => !entries.some((entry) => entry.id === id)),
];

/** Against the clock, the short time of a round that was lost would read as a good one. */
const timeOf = (t: Language['t'], { timeMs, isWin }: BoardEntry, { rankedByTime }: Board): string =>
  !rankedByTime ? formatTime(timeMs) : isWin ? formatExactTime(t, timeMs) : '–';

/** Without `open` there are no replays, as for a game that this page does not have. */
export function renderTable(
  { t }: Language,
  board: Board,
  caption: string,
  open?: (entry: BoardEntry, use: Use) => void,
) {
  const rows = rowsOf(board);
  const spansDays = !board.days || board.days[0] !== board.days[1];
  const hasReplays = open && rows.some(({ mayWatch }) => mayWatch);
  const renderButton = (entry: BoardEntry, use: Use) => {
    const label = t(`leaderboard.${use}`, { name: nameOf(t, entry) });
    return html`<button
      class="quiet"
      data-entry=${entry.id}
      data-use=${use}
      aria-label=${label}
      title=${label}
      @click=${() => open!(entry, use)}
    >
      ${icon(ICONS[use])}
    </button>`;
  };
  const renderRow = (entry: BoardEntry, index: number) => {
    const { rank, isOwn, score, day, mayWatch } = entry;
    const followsGap = index > 0 && rank > rows[index - 1].rank + 1;
    const buttons = mayWatch ? [renderButton(entry, 'watch'), renderButton(entry, 'race')] : nothing;
    return html`<tr
      part=${isOwn ? 'entry own' : 'entry'}
      class="${isOwn ? 'own' : ''} ${followsGap ? 'gap' : ''}"
    >
      <td class="rank"><span class=${MEDALS[rank - 1] ?? nothing}>${formatNumber(t, rank)}</span></td>
      <th scope="row">
        <div>
          <bdi>${nameOf(t, entry)}</bdi> ${isOwn ? html`<small>${t('leaderboard.you')}</small>` : nothing}
        </div>
      </th>
      <td class="score">${formatNumber(t, score)}</td>
      <td class="time">${timeOf(t, entry, board)}</td>
      ${spansDays ? html`<td class="day">${formatDate(t, 'day', Date.parse(day))}</td>` : nothing}
      ${hasReplays ? html`<td class="uses">${buttons}</td>` : nothing}
    </tr>`;
  };
  const column = (name: string) => html`<th scope="col" class=${name}>${t(`leaderboard.${name}`)}</th>`;
  return html`<table part="table" class=${board.rankedByTime ? 'by-time' : 'by-score'}>
    <caption class="unseen">
      ${caption}
    </caption>
    <thead>
      <tr>
        ${['rank', 'player', 'score', 'time'].map(column)}${spansDays ? column('day') : nothing}
        ${hasReplays ? column('uses') : nothing}
      </tr>
    </thead>
    <tbody>
      ${repeat(rows, ({ id }) => id, renderRow)}
    </tbody>
  </table>`;
}
