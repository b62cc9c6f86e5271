import { html, nothing } from 'lit';
import { HOLDEM, type TableSummary } from '../../../src/center/table-types.js';
import { shortNameOf } from '../../../src/holdem/table/regular-texts.js';
import { formatList } from '../../../src/runtime/formats.js';
import type { Shell } from '../shell.js';

/** Each drawn portrait costs about a millisecond to build, and a list has a page of them. */
const MOST_FACES = 2;

/** A table in a list, with the button that opens it. */
export function renderTableRow(
  shell: Shell,
  table: TableSummary,
  more: unknown = nothing,
  open = () => shell.showRoom(table),
) {
  const { t, moment } = shell.words;
  const { gameId, opponents, status, handNumber, chips, isAway, role } = table;
  const names = formatList(
    t,
    opponents.map((player) => shortNameOf(player, t)),
  );
  const title = names ? t('against', { names }) : t('emptyRoom');
  const isOver = status === 'finished';
  const facts = [
    gameId !== HOLDEM && gameId,
    role === 'guest' && t('joined'),
    handNumber && t('handNumber', { number: handNumber }),
    chips !== undefined && t('chipCount', { count: chips }),
    moment(table.updatedAt),
  ];
  const verb = t(isOver ? 'viewTable' : 'resumeTable');
  return html`<div class="entry">
    <span class="faces">${opponents.slice(0, MOST_FACES).map((player) => shell.faces.render(player))}</span>
    <span class="lines">
      <b>${title}</b>
      <small
        ><em class=${status}>${t(`status.${isAway && !isOver ? 'away' : status}`)}</em>
        ${facts.filter(Boolean).join(' · ')}</small
      >
    </span>
    <button aria-label="${verb}: ${title}" @click=${() => shell.attempt('openTable', open)}>${verb}</button>
    ${more}
  </div>`;
}
