import { html, nothing } from 'lit';
import { schemeOf } from '../shared/themed-element.js';
import { renderBanner } from './banners.js';
import type { FrameView } from './frame-view.js';
import { renderHud } from './hud.js';
import { renderLegend } from './legend.js';
import { renderOverlay } from './overlay.js';
import { renderPad } from './pad.js';

function renderFooter(view: FrameView) {
  const { runner, input, touch } = view;
  if (!runner || !input) return;
  const { module, session } = runner;
  const banner = renderBanner(view, runner);
  if (banner || module.ownLegend) return banner;
  const { message, advice } = session;
  const pad = module.controls?.pad;
  return html`${pad && (pad.always || touch) ? renderPad(view, input, pad) : nothing}
    <div class=${advice ? 'advising' : nothing}>
      ${message === undefined ? nothing : html`<p class="message" aria-live="polite">${advice ?? message}</p>`}
      ${renderLegend(view, input)}
    </div>`;
}

export function renderFrame(view: FrameView) {
  const { element, runner, status } = view;
  const footer = renderFooter(view);
  // On click, not on press: changing the layout under a finger would move what it is about to touch.
  return html`<div
    part="frame"
    class="themed frame ${status} ${element.drawer ? 'docked' : ''}"
    lang=${view.language}
    tabindex="-1"
    .style="${schemeOf(element)}--own-accent:var(--${runner?.setup.entry.accent ?? 'blue'})"
    @click=${(event: PointerEvent) => view.notePointer(event)}
  >
    ${renderHud(view)}
    <div class="room">${view.stage}<slot></slot>${renderOverlay(view)}</div>
    ${footer ? html`<div class="footer">${footer}</div>` : nothing}
    <p class="unseen" role="status">${view.announcement}</p>
  </div>`;
}
