import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { forcedColourStyles } from '../shared/forced-colours.js';
import { segmentStyles } from '../shared/segments.js';
import { sliderStyles } from '../shared/slider.js';
import { sharedStyles } from '../shared/styles.js';
import { schemeOf } from '../shared/themed-element.js';
import { bannerStyles, renderBanner } from './banners.js';
import { choiceStyles } from './choices.js';
import { endNoteStyles } from './end-notes.js';
import type { FrameView } from './frame-view.js';
import { hudStyles, renderHud } from './hud.js';
import { holdsAdvice, holdsMessage } from './layout.js';
import { legendStyles, renderLegend } from './legend.js';
import { overlayStyles, renderOverlay, renderSheet } from './overlay.js';
import { padStyles, renderPad } from './pad.js';
import { renderReplayBar, replayBarStyles } from './replay-bar.js';
import { renderSaving, savingStyles } from './saving.js';
import { gameStyles } from './styles.js';

/** Later over earlier. */
export const frameStyles = [
  sharedStyles,
  sliderStyles,
  gameStyles,
  hudStyles,
  segmentStyles,
  choiceStyles,
  overlayStyles,
  bannerStyles,
  replayBarStyles,
  endNoteStyles,
  legendStyles,
  padStyles,
  savingStyles,
  forcedColourStyles,
];

function renderMessage({ runner, fit: { layout } }: FrameView) {
  const { message, advice } = runner?.session ?? {};
  if (message === undefined) return nothing;
  const text = advice ?? message;
  // A message that its line would cut short takes the legend's room, as advice does.
  const spreads = (advice || !holdsMessage(layout, text)) && holdsAdvice(layout, text);
  const look = spreads ? 'advice' : advice || !layout.message ? 'unseen' : '';
  return html`<p class="message ${look}" aria-live="polite">${text}</p>`;
}

/** Advice that has no room in the footer lies over the HUD until the next move, or until it is pressed. */
function renderToast({ runner, status, fit }: FrameView) {
  const advice = status === 'playing' && runner?.session.advice;
  if (!advice || holdsAdvice(fit.layout, advice)) return nothing;
  const dismiss = ({ target }: { target: HTMLElement }) => (target.hidden = true);
  // A new element for each text, or the next hint would be hidden too.
  return keyed(advice, html`<p class="toast" aria-hidden="true" @click=${dismiss}>${advice}</p>`);
}

function renderFooter(view: FrameView, banner: unknown) {
  const { runner } = view;
  const { layout } = view.fit;
  if (runner?.playback)
    return html`<div class="footer">${renderReplayBar(view, runner, runner.playback)}</div>`;
  if (!layout.footer && !layout.pad) return nothing;
  const notes = html`<div class="notes">
    ${renderMessage(view)}${layout.legend ? renderLegend(view) : nothing}
  </div>`;
  return html`<div class="footer">
    ${layout.message ? notes : nothing}${renderPad(view, layout.pad, layout.arrows && 'buttons')}${banner}
  </div>`;
}

export function renderFrame(view: FrameView) {
  const { element, runner, status } = view;
  const { hud, place, arrows, message, banner: form } = view.fit.layout;
  const banner = renderBanner(view);
  const marks = {
    docked: element.drawer,
    bare: element.bare,
    unfolded: view.fit.isUnfolded,
    [form === 'hud' ? 'hud-covered' : 'footer-covered']: banner && !view.fit.isEndHidden,
  };
  const classes = Object.entries(marks).map(([name, holds]) => (holds ? name : ''));
  // On click, not on press: changing the layout under a finger would move what it is about to touch.
  return html`<div
    part="frame"
    class="themed frame ${status} hud-${hud} ${place === 'split' ? 'beside' : place} ${classes.join(' ')}"
    lang=${view.language}
    tabindex="-1"
    .style="${schemeOf(element)}${view.fit.lengths}--own-accent:var(--${runner?.setup.entry.accent ?? 'blue'})"
    @click=${(event: PointerEvent) => view.notePointer(event)}
  >
    ${renderHud(view)}${message ? nothing : renderMessage(view)}${renderToast(view)}
    <div class="strips">${view.addOns.renderStrips()}</div>
    ${renderPad(view, arrows, 'arrows')}
    <div class="room">${view.stage}<slot></slot>${renderOverlay(view)}</div>
    ${renderFooter(view, form === 'hud' ? nothing : banner)}${form === 'hud' ? banner : nothing}${renderSheet(view)}
    ${renderSaving(view)}${view.addOns.renderAbove()}
    <p class="unseen" role="status">${view.announcement}</p>
  </div>`;
}
