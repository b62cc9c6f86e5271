import { html, nothing } from 'lit';
import type { Runner } from '../../src/runtime/runner.js';
import { iconButton, type FrameView } from './frame-view.js';

const PLAY_ICON = 'M8 5v14l11-7z';
const PAUSE_ICON = 'M8 5v14M16 5v14';
const UNDO_ICON = 'M9 5 4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3';
const HINT_ICON = 'M10 21h4M9 17c0-3-3-3-3-8a6 6 0 0 1 12 0c0 5-3 5-3 8z';
const RESTART_ICON = 'M20 4v5h-5M19.5 9a8 8 0 1 0 .5 4';
const SPEAKER = 'M3 10v4h3l5 4V6l-5 4z';

function formatTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;
}

/** For a timed game the best time says more than the score that is worked out from it. */
export function formatBest({ module, scoreboard, best }: Runner): string | number {
  const { bestTimeMs } = scoreboard.record;
  return module.timed && bestTimeMs !== null ? `${best} · ${formatTime(bestTimeMs)}` : best;
}

/** A number gets a box of its own size, so that a change of digits lays out nothing around it. */
const renderValue = (value: string | number) =>
  typeof value === 'number'
    ? html`<b class="number" .style="width:${`${value}`.length}ch">${value}</b>`
    : html`<b>${value}</b>`;

function renderFigures({ t }: FrameView, runner: Runner) {
  const { session, module } = runner;
  const figures = {
    score: session.score,
    time: module.timed ? formatTime(session.timeMs) : null,
    ...session.hud,
    best: session.hud?.score === null ? null : formatBest(runner),
  };
  return Object.entries(figures).map(([name, value]) =>
    value === null ? nothing : html`<p class="figure"><small>${t(name)}</small>${renderValue(value)}</p>`,
  );
}

function renderTools(view: FrameView, runner: Runner) {
  const { module, session, status, playback } = runner;
  const { isSoundOn } = view;
  const isSpent = module.oneRound && !playback && status === 'ended';
  const soundIcon = SPEAKER + (isSoundOn ? 'M15 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12' : 'M16 10l4 4m0-4-4 4');
  const aid = (name: 'undo' | 'hint', path: string, isOffered?: boolean) =>
    isOffered && !playback
      ? iconButton(view, name, path, () => status === 'playing' && session[name]?.())
      : nothing;
  return [
    aid('undo', UNDO_ICON, module.undoable),
    aid('hint', HINT_ICON, module.hints),
    iconButton(view, 'sound', soundIcon, () => view.toggleSound(), isSoundOn),
    playback || module.oneRound ? nothing : iconButton(view, 'restart', RESTART_ICON, () => runner.restart()),
    status === 'playing'
      ? iconButton(view, 'pause', PAUSE_ICON, () => runner.pause())
      : isSpent
        ? nothing
        : iconButton(view, status === 'paused' ? 'resume' : 'start', PLAY_ICON, () => runner.play()),
  ];
}

export function renderHud(view: FrameView) {
  const { runner } = view;
  return html`<div class="hud" part="hud">
    <slot name="lead"></slot>
    <b class="title">${view.title}</b>
    <div class="figures">${runner && renderFigures(view, runner)}</div>
    <div class="tools">${runner && renderTools(view, runner)}</div>
    <slot name="tools"></slot>
  </div>`;
}
