import { css, html, nothing } from 'lit';
import { icon } from '../shared/icon.js';
import type { FrameView } from './frame-view.js';

const WARNING_ICON = 'M12 3 2 21h20zM12 10v4M12 18h0';
const UNSAVED_TEXTS = { full: 'unsavedFull', blocked: 'unsavedBlocked', newer: 'unsavedNewer' };

/** Says that progress is not being saved, or that another copy has played the round. It moves nothing and takes no press. */
export function renderSaving({ runner, t }: FrameView) {
  const unsaved = runner?.store.unsaved;
  const text = unsaved ? UNSAVED_TEXTS[unsaved] : runner?.catchUp.notice;
  if (!text) return nothing;
  return html`<p part="saving" class="saving ${unsaved ? 'unsaved' : ''}" role="alert">
    ${unsaved ? icon(WARNING_ICON) : nothing}<span>${t(text)}</span>
  </p>`;
}

export const savingStyles = css`
  .saving {
    position: absolute;
    z-index: 2;
    inset: calc(max(var(--hud), 30px) + 10px) 4px auto;
    display: flex;
    align-items: center;
    gap: 6px;
    width: fit-content;
    margin-inline: auto;
    padding: 4px 8px;
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) * 0.6);
    font-size: 13px;
    line-height: 1.15;
    background: var(--surface);
    pointer-events: none;
  }
  .saving.unsaved {
    border-color: var(--orange);
  }
  .saving svg {
    flex: none;
    width: 1.2em;
    height: 1.2em;
  }
  /* The position must stay in view, so the words lie over the HUD, and go once read. A warning's sign stays. */
  :is(.playing, .ended) > .saving {
    top: 4px;
    min-height: calc(var(--hud) - 2px);
    animation: saving-read 0s 4s forwards;
  }
  :is(.playing, .ended) > .unsaved {
    animation-delay: 8s;
  }
  :is(.playing, .ended) > .unsaved svg {
    visibility: visible;
    animation: saving-sign 0s 8s forwards;
  }
  @keyframes saving-read {
    to {
      visibility: hidden;
      inset: 2px 2px auto auto;
      gap: 0;
      min-height: 0;
      padding: 0;
      font-size: 0;
    }
  }
  @keyframes saving-sign {
    to {
      font-size: 11px;
    }
  }
`;
