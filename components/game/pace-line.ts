// For add-ons that have rivals: who is ahead, in words and as two bars. It shows figures, never a rival's board.
import { css, html } from 'lit';
import type { Round } from '../../src/core/round.js';
import { formatPercent } from '../../src/runtime/formats.js';
import type { Translate } from '../../src/runtime/language.js';

/** In CSS pixels. */
export const PACE_HEIGHT = 30;

/** How far a round has come: its score, or in a puzzle the percentage that is done. */
const paceOf = ({ engine, state, score }: Round): number =>
  engine.progress ? Math.floor(100 * engine.progress(state)) : score;

export interface Pace {
  name: string;
  own: number;
  rival: number;
  isPercent: boolean;
  /** What fills a bar, until somebody has more. */
  goal: number;
}

/** Nothing against the computer, where a round scores only at its end. `finalScore` is the one that the rival ends with. */
export function paceBetween(own: Round, rival: Round, name: string, finalScore: number): Pace | undefined {
  if (own.engine.opponent) return;
  const isPercent = !!own.engine.progress;
  return { name, own: paceOf(own), rival: paceOf(rival), isPercent, goal: isPercent ? 100 : finalScore };
}

export function describePace(t: Translate, { name, own, rival, isPercent }: Pace): string {
  const gap = Math.abs(own - rival);
  const lead = isPercent ? formatPercent(t, gap / 100) : gap;
  return t(own > rival ? 'pace.ahead' : own < rival ? 'pace.behind' : 'pace.level', { name, lead });
}

/** The player's bar is the upper one and solid; the rival's is striped. */
export function renderPaceBars({ own, rival, goal }: Pace) {
  const full = Math.max(own, rival, goal, 1);
  const bar = (value: number) => html`<i .style="--filled:${Math.max(0, value) / full}"></i>`;
  return html`<span class="pace-bars" aria-hidden="true">${bar(own)}${bar(rival)}</span>`;
}

export const paceStyles = css`
  .pace {
    display: flex;
    align-items: center;
    gap: 8px;
    height: ${PACE_HEIGHT - 2}px;
    padding-left: 8px;
    border-radius: calc(var(--radius) * 0.6);
    font-size: 13px;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
    background: color-mix(in srgb, var(--accent) 14%, var(--surface));
    contain: strict;
  }
  .pace > p {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    flex: 3 1 0;
    overflow: hidden;
    overflow-wrap: anywhere;
    line-height: 14px;
    white-space: normal;
    font-weight: 600;
  }
  .pace button.quiet {
    min-height: 28px;
  }
  .pace-bars {
    display: grid;
    flex: 1.5 1 0;
    gap: 3px;
  }
  .pace-bars i {
    height: 6px;
    border-radius: 3px;
    background:
      var(--fill) 0 / calc(100% * var(--filled)) no-repeat,
      color-mix(in srgb, var(--text) 12%, transparent);
    forced-color-adjust: none;
    --fill: linear-gradient(var(--accent) 0 0);
  }
  .pace-bars i + i {
    --fill: repeating-linear-gradient(120deg, var(--muted) 0 4px, transparent 0 6px);
  }
`;
