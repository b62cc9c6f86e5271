import { css, html, nothing } from 'lit';
import { choicesOf } from '../../src/runtime/preferences.js';
import type { Runner } from '../../src/runtime/runner.js';
import type { Playback, SessionPrompt } from '../../src/runtime/session.js';
import { CLOSE_ICON, icon } from '../shared/icon.js';
import { filledTo } from '../shared/slider.js';
import { iconButton, textButton, thenFocus, type FrameView } from './frame-view.js';
import { formatBest } from './hud.js';

const SPEEDS = [0.5, 1, 2, 4, 8];

const STEPS = { previousStep: [-1, 'M15 5l-7 7 7 7'], nextStep: [1, 'M9 5l7 7-7 7'] } as const;

/** It keeps the focus, so that a key can press it again. */
function renderStep({ t }: FrameView, runner: Runner, playback: Playback, name: keyof typeof STEPS) {
  if (!playback.beside) return nothing;
  const [direction, path] = STEPS[name];
  const isSpent = playback.position === (direction < 0 ? 0 : playback.length);
  const step = () => isSpent || runner.seek(playback.beside!(direction));
  return html`<button
    class="quiet"
    aria-label=${t(name)}
    title=${t(name)}
    aria-disabled=${isSpent}
    @click=${step}
  >
    ${icon(path)}
  </button>`;
}

function renderChapter({ t }: FrameView, runner: Runner, { chapters, position }: Playback) {
  if (!chapters) return nothing;
  const { name, starts } = chapters;
  const shown = 1 + starts.findLastIndex((start) => start <= position);
  const choose = ({ target }: { target: HTMLInputElement }) => {
    target.valueAsNumber = Math.max(1, Math.min(starts.length, Math.round(target.valueAsNumber) || shown));
    runner.seek(starts[target.valueAsNumber - 1]);
  };
  return html`<label class="chapter">
    ${t(name)}
    <input type="number" min="1" max=${starts.length} .value=${`${shown}`} @change=${choose} />
    / ${starts.length}
  </label>`;
}

function renderReplayBar(view: FrameView, runner: Runner, playback: Playback) {
  const { t } = view;
  const { length, position, speed } = playback;
  const seek = ({ target }: { target: HTMLInputElement }) => runner.seek(target.valueAsNumber);
  const changeSpeed = thenFocus(view, () => {
    playback.speed = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length];
    view.update();
  });
  return html`<div class="row">
    ${playback.chapters ? nothing : html`<b>${t('watchReplay')}</b>`}
    <div class="track">
      ${renderStep(view, runner, playback, 'previousStep')}
      <input
        type="range"
        aria-label=${t('position')}
        max=${length}
        .style=${filledTo(position / length)}
        .value=${`${position}`}
        @input=${seek}
      />
      ${renderStep(view, runner, playback, 'nextStep')}
    </div>
    ${renderChapter(view, runner, playback)}
    <button aria-label="${t('speed')} ${speed}×" @click=${changeSpeed}>${speed}×</button>
    ${runner.module.oneRound ? nothing : iconButton(view, 'closeReplay', CLOSE_ICON, () => runner.open())}
  </div>`;
}

function renderEnd(view: FrameView, runner: Runner, { outcome, isBest }: NonNullable<Runner['result']>) {
  const { t } = view;
  const { session, module } = runner;
  const replay = session.watch && session.replay?.();
  const watch = () => runner.watch(replay).catch((error) => runner.fail(error));
  const best = session.unranked ? t('unranked') : `${t('best')} ${formatBest(runner)}`;
  const record = isBest ? html`<span class="record">${t('newBest')}</span>` : best;
  const summary =
    session.hud?.score === null
      ? html`<b>${session.message || t(outcome)}</b>`
      : html`<b>${t(outcome)}</b>
          <p>${t('score')} ${session.score} · ${record}</p>
          <p>${session.message}</p>`;
  return html`<div class="banner" part="end">
    <div>${summary}</div>
    <div class="row">
      ${textButton(view, 'playAgain', () => runner.play(), true)}
      ${choicesOf(module).length ? textButton(view, 'options', () => runner.choose()) : nothing}
      ${replay ? textButton(view, 'watchReplay', watch) : nothing}
    </div>
  </div>`;
}

const renderPrompt = (view: FrameView, { text, answers }: SessionPrompt) =>
  html`<div class="banner">
    <b role="alert">${text}</b>
    <div class="row">
      ${answers.map(([answer, choose], index) => textButton(view, answer, choose, !index))}
    </div>
  </div>`;

/** The replay's controls, the end screen or a question. They stand under the stage, so the position stays in view. */
export function renderBanner(view: FrameView, runner: Runner) {
  const { playback, result, session, module, status } = runner;
  if (playback) return renderReplayBar(view, runner, playback);
  if (result && !module.ownEnd) return renderEnd(view, runner, result);
  if (session.prompt && status === 'playing') return renderPrompt(view, session.prompt);
}

export const bannerStyles = css`
  .banner {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-around;
    gap: 6px 16px;
    padding: 8px 12px;
    border-radius: calc(var(--radius) * 0.75);
    text-align: center;
    background: color-mix(in srgb, var(--accent) 14%, var(--surface));
  }
  .track {
    display: flex;
    flex: 1;
    align-items: center;
    min-width: 0;
  }
  .track:has(button) {
    flex-basis: 200px;
  }
  .track input {
    height: 34px;
  }
  .track [aria-disabled='true'] {
    opacity: 0.4;
  }
  .chapter {
    white-space: nowrap;
    color: var(--muted);
  }
  .chapter input {
    width: 4em;
    height: 34px;
    padding: 0 6px;
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) * 0.6);
    font: inherit;
    color: var(--text);
    background: var(--cell);
  }
  .record {
    font-weight: 700;
    color: var(--text);
  }
  .banner b {
    font-size: 19px;
  }
  .banner p {
    color: var(--muted);
  }
`;
