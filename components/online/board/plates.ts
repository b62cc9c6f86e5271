// The strip over the board: each side's stone, name, tally and clock.
import { css, html, nothing } from 'lit';
import { formatDecimal, formatTime } from '../../../src/runtime/formats.js';
import type { Translate } from '../../../src/runtime/language.js';
import { formatPoints } from '../wording.js';
import { COLOURS, type BoardVisit } from './words.js';

/** In CSS pixels. */
export const PLATES_HEIGHT = 42;
/** Below this a clock is red, and shows tenths. */
export const LOW_TIME_MS = 10_000;

/** Of a seat's clock, now. */
export function timeLeft({ view }: BoardVisit, seat: number): number | undefined {
  const { clocks } = view.table;
  const spent = clocks?.running === seat ? performance.now() - view.receivedAt : 0;
  return clocks ? Math.max(0, clocks.leftMs[seat] - spent) : undefined;
}

const formatClock = (t: Translate, ms: number): string =>
  ms < LOW_TIME_MS ? formatDecimal(t, Math.floor(ms / 100) / 10, 1) : formatTime(ms);

function renderPlate(visit: BoardVisit, seat: number) {
  const { t } = visit.host;
  const { view } = visit;
  const member = visit.member(view.lineup[seat]?.id);
  const left = timeLeft(visit, seat);
  const hasTally = view.match > 1 || view.status === 'finished';
  const who = !member ? 'room.gone' : seat === view.seat ? 'room.you' : !member.isHere && 'room.state.away';
  const notes = [t(COLOURS[seat]), who && t(who)].filter(Boolean).join(' · ');
  const clock =
    left === undefined
      ? nothing
      : html`<span role="timer" class=${left < LOW_TIME_MS ? 'low' : ''}>${formatClock(t, left)}</span>`;
  return html`<div class="plate ${seat === view.toMove ? 'to-move' : ''} ${member?.isHere ? '' : 'away'}">
    <i class=${COLOURS[seat]} title=${hasTally ? t('room.points') : nothing}
      >${hasTally && member ? formatPoints(t, member.points) : nothing}</i
    >
    <p><b>${visit.nameAt(seat)}</b><small>${notes}</small></p>
    ${clock}
  </div>`;
}

export const renderPlates = (visit: BoardVisit) =>
  html`<div class="plates">${renderPlate(visit, 0)}${renderPlate(visit, 1)}</div>`;

export const plateStyles = css`
  .plates {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 260px));
    justify-content: center;
    gap: 6px;
    height: ${PLATES_HEIGHT - 4}px;
    contain: strict;
  }
  .plate {
    display: flex;
    align-items: center;
    gap: 6px;
    padding: 0 8px 0 6px;
    border: 2px solid transparent;
    border-radius: calc(var(--radius) * 0.75);
    line-height: 1.15;
    background: color-mix(in srgb, var(--text) 6%, var(--surface));
  }
  .plate.to-move {
    border-color: var(--accent);
    background: color-mix(in srgb, var(--accent) 16%, var(--surface));
  }
  .plate i {
    display: grid;
    flex: none;
    place-content: center;
    min-width: 24px;
    height: 24px;
    padding: 0 3px;
    border-radius: 12px;
    font-size: 13px;
    font-style: normal;
    font-weight: 700;
    box-shadow: 0 0 0 1px #888c;
    forced-color-adjust: none;
  }
  .plate .black {
    color: #fff;
    background: radial-gradient(circle at 35% 25%, #4b5263, #0d0f14 70%);
  }
  .plate .white {
    color: #141626;
    background: #f6f4ee;
  }
  .plate p {
    flex: 1;
    min-width: 0;
  }
  .plate p * {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .plate small {
    font-size: 11px;
    color: var(--muted);
  }
  .plate.away b {
    color: var(--muted);
  }
  .plate [role='timer'] {
    font-size: clamp(14px, 4.6cqw, 19px);
    font-weight: 700;
    font-variant-numeric: tabular-nums;
  }
  .plate:not(.to-move) [role='timer']:not(.low) {
    color: var(--muted);
  }
  .plate .low {
    margin-right: -5px;
    padding: 2px 7px;
    border-radius: 6px;
    color: #141626;
    background: var(--red);
  }
  .banner .summary {
    overflow-wrap: anywhere;
  }
`;
