import { css, html, nothing } from 'lit';
import { icon } from '../shared/icon.js';
import type { FrameView } from './frame-view.js';

const WARNING_ICON = 'M12 3 2 21h20zM12 10v4M12 18h0';
const UNSAVED_TEXTS = { full: 'unsavedFull', blocked: 'unsavedBlocked', newer: 'unsavedNewer' };

/** Says that progress is not being saved, or that another copy has played the round. It moves nothing and takes no press. */
export function renderSaving({ runner, t }: FrameView) {
  const unsaved = runner?.store.unsaved;
  const text = unsaved ? UNSAVED_TEXTS[unsaved] : runner?.elsewhere;
  if (!text) return nothing;
  return html`<p part="saving" class="saving ${unsaved ? 'unsaved' : ''}" role="alert">
    ${unsaved ? icon(WARNING_ICON) : nothing}<span>${t(text)}</span>
  </p>`;
}

export const savingStyles = css`
  .saving {
    position: absolute;
    z-index: 2;
    inset: 4px auto auto 4px;
    display: flex;
    align-items: center;
    max-width: calc(100% - 8px);
    padding: 4px;
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) * 0.6);
    font-size: 13px;
    line-height: 1.25;
    background: var(--surface);
    pointer-events: none;
  }
  .saving.unsaved {
    border-color: var(--orange);
  }
  .saving svg {
    flex: none;
    width: 18px;
    height: 18px;
  }
  .saving span {
    padding: 0 5px;
  }
  /* During play the words get out of the way once they have been read. A warning's sign stays. */
  .playing .saving:not(.unsaved) {
    animation: read 0s 3s forwards;
  }
  .playing .unsaved span {
    animation: read 0s 8s forwards;
  }
  @keyframes read {
    to {
      visibility: hidden;
      width: 0;
      height: 0;
      padding: 0;
    }
  }
`;
