import { css, html, nothing } from 'lit';
import { icon } from '../shared/icon.js';
import type { FrameView } from './frame-view.js';
import { textWidth } from './layout.js';

const WARNING_ICON = 'M12 3 2 21h20zM12 10v4M12 18h0';
const UNSAVED_TEXTS = { full: 'unsavedFull', blocked: 'unsavedBlocked', newer: 'unsavedNewer' };

/** In CSS pixels. `chrome` is the border and padding round the words, and `sign` the room of their icon. */
const BOX = { chrome: 12, line: 14, sign: 40, narrowest: 140 };

/** Where the words can lie during play and cover neither the HUD, the picture nor the pad. */
function placeOf({ fit: { headroom, layout }, status }: FrameView, words: string): string {
  const lines = Math.ceil(textWidth(words, 10) / (layout.width - BOX.sign));
  if (headroom >= BOX.chrome + lines * BOX.line) return 'in-headroom';
  if (layout.indent >= BOX.narrowest && !layout.arrows) return 'in-margin';
  return layout.legend && !layout.pad && status === 'playing' ? 'on-legend' : 'no-room';
}

/** Says that progress is not being saved, or that another copy has played the round. It moves nothing and takes no press. */
export function renderSaving(view: FrameView) {
  const { runner, t } = view;
  const unsaved = runner?.store.unsaved;
  const text = unsaved ? UNSAVED_TEXTS[unsaved] : runner?.catchUp.notice;
  if (!text) return nothing;
  return html`<p
    part="saving"
    class="saving ${unsaved ? 'unsaved' : ''} ${placeOf(view, t(text))}"
    role="alert"
  >
    ${unsaved ? icon(WARNING_ICON) : nothing}<span>${t(text)}</span>
  </p>`;
}

export const savingStyles = css`
  .saving {
    position: absolute;
    z-index: 2;
    inset: calc(max(var(--hud), 30px) + var(--edge) + var(--gap) + var(--strip)) 4px auto;
    display: flex;
    align-items: center;
    gap: 6px;
    width: fit-content;
    margin-inline: auto;
    padding: 4px 8px;
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) * 0.6);
    font-size: 12px;
    line-height: 1.15;
    background: var(--surface);
    pointer-events: none;
  }
  .hud-over > .saving {
    margin-top: 6px;
  }
  .saving.unsaved {
    border-color: var(--orange);
  }
  .saving svg {
    flex: none;
    width: 1.2em;
    height: 1.2em;
  }
  /* During play the words go once read. A warning's sign stays, and with no room its words wait for a pause. */
  :is(.playing, .ended) > .saving {
    animation: saving-read 0s 4s forwards;
  }
  .saving.in-margin {
    right: auto;
    max-width: calc(var(--indent) - 8px);
  }
  .saving.on-legend {
    inset: auto 4px 4px;
  }
  .beside > .on-legend {
    left: auto;
    max-width: var(--footer);
  }
  .saving.no-room {
    --reading: 0s;
  }
  :is(.playing, .ended) > .unsaved {
    animation-delay: var(--reading, 8s);
  }
  :is(.playing, .ended) > .unsaved svg {
    visibility: visible;
    animation: saving-sign 0s var(--reading, 8s) forwards;
  }
  @keyframes saving-read {
    to {
      visibility: hidden;
      inset: 2px 2px auto auto;
      gap: 0;
      margin-top: 0;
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
