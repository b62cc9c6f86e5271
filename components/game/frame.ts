import { html, nothing } from 'lit';
import { schemeOf } from '../shared/themed-element.js';
import type { GameHost } from './game-host.js';
import { renderHud } from './hud.js';
import { renderLegend } from './legend.js';
import { renderPad } from './pad.js';
import { renderReplayBar } from './replay-bar.js';
import { renderEnd, renderOverlay, renderPrompt } from './screens.js';

function renderFooter(host: GameHost) {
  const { runner, input, status } = host;
  if (!runner || !input) return nothing;
  if (runner.playback) return renderReplayBar(host, runner, runner.playback);
  if (runner.result && !runner.module.ownEnd) return renderEnd(host, runner, runner.result);
  const { message, advice, prompt } = runner.session;
  if (prompt && status === 'playing') return renderPrompt(host, prompt);
  return html`
    ${renderPad(host, input)}
    <div class="notes ${advice ? 'advising' : ''}">
      ${message === undefined ? nothing : html`<p class="message" aria-live="polite">${advice ?? message}</p>`}
      ${renderLegend(host, input)}
    </div>
  `;
}

export function renderFrame(host: GameHost) {
  const { element, runner, status } = host;
  const notePointer = ({ pointerType }: PointerEvent) => {
    const touch = pointerType === 'touch';
    // Changing the layout under a finger would move what it is about to press.
    if (touch === host.touch || (status === 'playing' && !touch)) return;
    host.touch = touch;
    element.requestUpdate();
  };
  return html`
    <div
      part="frame"
      class="themed frame ${status} ${element.drawer ? 'docked' : ''}"
      lang=${host.language}
      tabindex="-1"
      .style=${`${schemeOf(element)}--own-accent:var(--${runner?.setup.entry.accent ?? 'blue'})`}
      @click=${notePointer}
    >
      ${renderHud(host)}
      <div class="room">${host.stage}<slot></slot>${renderOverlay(host)}</div>
      <div class="footer">${renderFooter(host)}</div>
      <p class="unseen" role="status">${host.announcement}</p>
    </div>
  `;
}
