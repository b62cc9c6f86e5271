import { css, html, nothing } from 'lit';
import { formatExactTime, formatNumber, formatTime } from '../../src/runtime/formats.js';
import type { Translate } from '../../src/runtime/language.js';
import type { Runner } from '../../src/runtime/runner.js';
import { iconButton, type FrameView } from './frame-view.js';
import { textWidth } from './layout.js';
import { legendOf } from './legend.js';

const PLAY_ICON = 'M8 5v14l11-7z';
const PAUSE_ICON = 'M8 5v14M16 5v14';
export const UNDO_ICON = 'M9 5 4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3';
const HINT_ICON = 'M10 21h4M9 17c0-3-3-3-3-8a6 6 0 0 1 12 0c0 5-3 5-3 8z';
export const RESTART_ICON = 'M20 4v5h-5M19.5 9a8 8 0 1 0 .5 4';
const MORE_ICON = 'M4.5 12a.6.6 0 1 0 0-.1M11.5 12a.6.6 0 1 0 0-.1M18.5 12a.6.6 0 1 0 0-.1';
const SPEAKER = 'M3 10v4h3l5 4V6l-5 4z';

const TOOL_WIDTH = 34;
/** Kept for the figures, ahead of the spare tools. */
const FIGURES_WIDTH = 190;

/** For a timed game the best time says more than the score that is worked out from it. */
export function formatBest(t: Translate, { shownModule: module, scores, best }: Runner): string {
  const { best: recorded, bestTimeMs } = scores.board.record;
  if (module.rankedByTime) return bestTimeMs === null ? '–' : formatExactTime(t, bestTimeMs);
  return module.timed && bestTimeMs !== null && best === recorded
    ? `${formatNumber(t, best)} · ${formatTime(bestTimeMs)}`
    : formatNumber(t, best);
}

/** A number gets a box of its own size, so that a change of digits lays out nothing around it. */
const renderValue = (text: string) =>
  /^[\d\s.,]+$/.test(text)
    ? html`<b class="number" .style="width:${text.length}ch">${text}</b>`
    : html`<b>${text}</b>`;

/** The last figures give way to the first where `width` is too little for all. */
function renderFigures({ t, element }: FrameView, runner: Runner, width: number) {
  const { session, shownModule: module } = runner;
  const figures = {
    score: module.rankedByTime ? null : session.score,
    time: module.timed ? formatTime(session.timeMs) : null,
    ...session.hud,
    best: session.hud?.score === null || element.bare ? null : formatBest(t, runner),
  };
  // A puzzle scores only once it is solved, and until then the figure would only hide a cell.
  if (element.bare && module.timed && !module.realTime && !session.score) return nothing;
  let used = 0;
  return Object.entries(figures).map(([name, value]) => {
    if (value == null) return nothing;
    const text = typeof value === 'number' ? formatNumber(t, value) : `${value}`;
    const isFirst = !used;
    used += Math.max(textWidth(t(name), 10), textWidth(text, 15)) + 8;
    const look = isFirst || (used <= width && !element.bare) ? 'figure' : 'unseen';
    return html`<p class=${look}><small>${t(name)}</small>${renderValue(text)}</p>`;
  });
}

const aidsOf = ({ module, locks }: Runner) => ({
  undo: module.undoable && !locks.has('undo'),
  hint: module.hints && !locks.has('hint'),
});

/** Whether the tools that play does not need go on the sheet. */
export function foldsTools({ fit: { layout, slotted }, runner }: FrameView): boolean {
  const aids = [...Object.values(runner ? aidsOf(runner) : {}), !layout.legend].filter(Boolean).length;
  // Without Restart there is only Sound to fold, which is no wider than the button that would unfold it.
  const isTight =
    runner?.mayRestart !== false && layout.width - slotted < FIGURES_WIDTH + TOOL_WIDTH * (3 + aids);
  return !runner?.module.shared && (layout.hud === 'over' || isTight);
}

export function renderSpareTools(view: FrameView, runner: Runner) {
  const { isSoundOn } = view;
  const soundIcon = SPEAKER + (isSoundOn ? 'M15 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12' : 'M16 10l4 4m0-4-4 4');
  const isRestartable = !runner.playback && runner.mayRestart;
  return [
    iconButton(view, 'sound', soundIcon, () => view.toggleSound(), isSoundOn),
    isRestartable ? iconButton(view, 'restart', RESTART_ICON, () => runner.restart()) : nothing,
  ];
}

export function renderMoreButton(view: FrameView, runner: Runner) {
  const unfold = () => {
    // A pause that the returning focus would lift is not enough.
    if (runner.status === 'playing' || runner.status === 'paused') runner.pause();
    view.fit.unfold(true);
  };
  return iconButton(view, 'more', MORE_ICON, unfold);
}

function renderTools(view: FrameView, runner: Runner) {
  const { session, status, playback } = runner;
  const isSpent = !runner.mayRestart && !playback && status === 'ended';
  if (!runner.mayPause) return [...view.addOns.renderTools(), ...renderSpareTools(view, runner)];
  const isFolded = foldsTools(view);
  const hasMore = isFolded || (!view.fit.layout.legend && legendOf(view).length);
  const aid = (name: 'undo' | 'hint', path: string, isPossible = true) =>
    aidsOf(runner)[name] && !playback
      ? iconButton(view, name, path, status === 'playing' && isPossible ? () => session[name]?.() : null)
      : nothing;
  return [
    ...view.addOns.renderTools(),
    aid('undo', UNDO_ICON, session.canUndo),
    aid('hint', HINT_ICON, session.canHint),
    ...(isFolded ? [nothing, nothing] : renderSpareTools(view, runner)),
    hasMore ? renderMoreButton(view, runner) : nothing,
    status === 'playing' || runner.pauses.countdown
      ? iconButton(view, 'pause', PAUSE_ICON, () => runner.pause())
      : isSpent
        ? nothing
        : iconButton(view, status === 'paused' ? 'resume' : 'start', PLAY_ICON, () => runner.play()),
  ];
}

export function renderHud(view: FrameView) {
  const { runner, element, fit } = view;
  const tools = runner && !element.bare ? renderTools(view, runner) : [];
  const width = fit.layout.width - fit.slotted - TOOL_WIDTH * tools.filter((tool) => tool !== nothing).length;
  return html`<div class="hud" part="hud">
    <slot name="lead"></slot>
    <b class="title">${view.title}</b>
    <div class="figures">${runner && renderFigures(view, runner, width)}</div>
    <div class="tools">${tools}</div>
    <slot name="tools"></slot>
  </div>`;
}

export const hudStyles = css`
  .hud,
  .figures,
  .tools {
    display: flex;
    align-items: center;
  }
  .tools :disabled {
    opacity: 0.35;
    pointer-events: none;
  }
  .hud {
    grid-area: hud;
    min-width: 0;
    height: var(--hud);
    margin-bottom: var(--gap);
    white-space: nowrap;
  }
  .title {
    flex: 0 99 auto;
    padding: 0 12px 0 6px;
    overflow: hidden;
    text-overflow: ellipsis;
    font-size: 16px;
  }
  .figures {
    flex: auto;
    justify-content: safe center;
    gap: clamp(8px, 3cqw, 24px);
    min-width: 0;
    overflow-x: clip;
  }
  .figure {
    text-align: center;
    font-size: 16px;
    line-height: 1.15;
    font-variant-numeric: tabular-nums;
  }
  .figure * {
    display: block;
    margin: auto;
  }
  .figure small {
    font-size: 11px;
    color: var(--muted);
  }
  .number {
    contain: size layout;
    height: 1lh;
  }
  .frame:not(.hud-full) .figure {
    font-size: 14px;
    line-height: 1.1;
  }
  .frame:not(.hud-full) .quiet {
    min-height: 30px;
  }
  .hud-over .hud {
    z-index: 1;
    grid-area: room / 1 / room / -1;
    justify-content: space-between;
    height: 30px;
    margin: 4px;
    pointer-events: none;
  }
  .bare .hud {
    grid-area: room;
    translate: var(--left) var(--top);
    justify-self: start;
  }
  .hud-over .title,
  .bare .figure small {
    position: absolute;
    opacity: 0;
  }
  .hud-over :is(.figures, .hud .tools) {
    flex: 0 1 auto;
    border-radius: calc(var(--radius) * 0.6);
    background: color-mix(in srgb, var(--surface) 82%, transparent);
  }
  .hud-over .figures:has(*) {
    gap: 8px;
    padding: 2px 8px;
  }
  .hud-over .hud button,
  .hud ::slotted(*) {
    pointer-events: auto;
  }
  @container (max-width: 500px) {
    .title {
      display: none;
    }
    .figures {
      justify-content: space-evenly;
      gap: 6px;
    }
    .figure {
      font-size: 14px;
    }
    .figure small {
      font-size: 10px;
    }
  }
  @container (min-width: 680px) {
    .frame:not(.hud-full) .figure {
      display: flex;
      gap: 5px;
    }
  }
`;
