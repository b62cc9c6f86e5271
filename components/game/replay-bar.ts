import { html } from 'lit';
import type { Runner } from '../../src/runtime/runner.js';
import type { Playback } from '../../src/runtime/session.js';
import { iconButton } from './buttons.js';
import type { GameHost } from './game-host.js';

const SPEEDS = [0.5, 1, 2, 4, 8];

export function renderReplayBar(host: GameHost, runner: Runner, playback: Playback) {
  const seek = ({ target }: { target: HTMLInputElement }) => {
    runner.seek(target.valueAsNumber);
    host.update();
  };
  const changeSpeed = () => {
    playback.speed = SPEEDS[(SPEEDS.indexOf(playback.speed) + 1) % SPEEDS.length];
    host.update();
  };
  return html`
    <div class="row replay">
      <b>${host.t('watchReplay')}</b>
      <input
        type="range"
        aria-label=${host.t('position')}
        max=${playback.length}
        .value=${`${playback.position}`}
        @input=${seek}
      />
      <button aria-label="${host.t('speed')} ${playback.speed}×" @click=${changeSpeed}>
        ${playback.speed}×
      </button>
      ${iconButton(host, 'closeReplay', 'M6 6l12 12M18 6 6 18', () => runner.open())}
    </div>
  `;
}
