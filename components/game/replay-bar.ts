import { css, html, nothing } from 'lit';
import { formatNumber } from '../../src/runtime/formats.js';
import type { Runner } from '../../src/runtime/runner.js';
import type { Playback } from '../../src/runtime/session.js';
import { CLOSE_ICON, icon } from '../shared/icon.js';
import { filledTo } from '../shared/slider.js';
import { iconButton, thenFocus, type FrameView } from './frame-view.js';

const SPEEDS = [0.5, 1, 2, 4, 8];

const STEPS = {
  'center.previousStep': [-1, 'M15 5l-7 7 7 7'],
  'center.nextStep': [1, 'M9 5l7 7-7 7'],
} as const;

/** It keeps the focus, so that a key can press it again. */
function renderStep({ t }: FrameView, runner: Runner, playback: Playback, name: keyof typeof STEPS) {
  if (!playback.beside) return nothing;
  const [direction, path] = STEPS[name];
  const isSpent = playback.position === (direction < 0 ? 0 : playback.length);
  const step = () => isSpent || runner.seek(playback.beside!(direction));
  return html`<button
    part="button"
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
    / ${formatNumber(t, starts.length)}
  </label>`;
}

export function renderReplayBar(view: FrameView, runner: Runner, playback: Playback) {
  const { t } = view;
  const { length, position, speed } = playback;
  const seek = ({ target }: { target: HTMLInputElement }) => runner.seek(target.valueAsNumber);
  const changeSpeed = thenFocus(view, () => {
    playback.speed = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length];
    view.update();
  });
  return html`<div class="row replay">
    ${playback.beside ? nothing : html`<b>${t('watchReplay')}</b>`}
    <div class="track">
      ${renderStep(view, runner, playback, 'center.previousStep')}
      <input
        type="range"
        aria-label=${t('position')}
        max=${length}
        .style=${filledTo(position / length)}
        .value=${`${position}`}
        @input=${seek}
      />
      ${renderStep(view, runner, playback, 'center.nextStep')}
    </div>
    <div class="replay-tools">
      ${renderChapter(view, runner, playback)}
      <button part="button" aria-label="${t('speed')} ${speed}×" @click=${changeSpeed}>${speed}×</button>
      ${runner.isReplayOnly ? nothing : iconButton(view, 'closeReplay', CLOSE_ICON, () => runner.open())}
    </div>
  </div>`;
}

export const replayBarStyles = css`
  .replay {
    gap: 0 6px;
    padding-left: 6px;
  }
  /* In a narrow bar these go to a second line together. */
  .replay-tools {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .replay-tools > button {
    min-height: 30px;
    padding: 0 8px;
  }
  .track {
    display: flex;
    flex: 1;
    align-items: center;
    min-width: 0;
  }
  .replay:has(.chapter) .track {
    flex-basis: 200px;
  }
  .track input {
    margin: 0;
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
  @container (max-width: 440px) {
    .replay > b {
      display: none;
    }
  }
`;
