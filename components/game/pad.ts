import { css, html, nothing } from 'lit';
import type { Pad, PadButton } from '../../src/runtime/controls.js';
import type { Input } from '../../src/runtime/input.js';
import { icon } from '../shared/icon.js';
import type { FrameView } from './frame-view.js';
import { holdPadButton } from './pad-hold.js';
import { KEY_GAP, type PadLayout } from './pad-layout.js';

/** In the order of a row. */
const ARROW_ICONS = {
  left: 'm15 6-6 6 6 6',
  up: 'm6 15 6-6 6 6',
  down: 'm6 9 6 6 6-6',
  right: 'm9 6 6 6-6 6',
};

function renderButton({ t }: FrameView, input: Input, button: PadButton) {
  const { command, text } = button;
  const { session, locks } = input.runner;
  const { padView } = session;
  const click = ({ detail }: MouseEvent) => {
    // A click without a pointer comes from assistive technology.
    if (detail) return;
    input.press('pad', command);
    input.release('pad');
  };
  return html`<button
    part="button"
    class=${padView && button.isSpent?.(padView.state) ? 'spent' : command}
    tabindex="-1"
    aria-label=${t(text)}
    title=${button.icon ? t(text) : nothing}
    aria-pressed=${(padView && button.isOn?.(padView.state, padView.ui)) ?? nothing}
    value=${command}
    ?disabled=${locks.refuses(command)}
    @pointerdown=${(event: PointerEvent) => holdPadButton(event, input)}
    @click=${click}
    @contextmenu=${(event: Event) => event.preventDefault()}
  >
    ${button.icon ? icon(button.icon) : (button.face ?? t(text))}
  </button>`;
}

/** The pad that the player is offered, if any. */
export function padOf({ runner, touch, element }: FrameView): Pad | undefined {
  const { pad, swipe } = (!runner?.playback && runner?.module.controls) || {};
  // A bare game keeps only a pad that a finger cannot do without.
  return (element.bare ? touch && (pad?.buttons || !swipe) : touch || pad?.always) ? pad : undefined;
}

/** `only` gives one half of a pad that is split round the picture. */
export function renderPad(view: FrameView, layout?: PadLayout, only?: 'arrows' | 'buttons') {
  const { input } = view;
  const pad = padOf(view);
  if (!layout || !input || !pad) return nothing;
  const arrows = Object.entries(ARROW_ICONS)
    .filter(([direction]) => pad.arrows?.some((command) => command === direction))
    .map(([command, icon]) => ({ command, text: command, icon }));
  const group = (kind: string, members?: readonly PadButton[]) =>
    members?.length
      ? html`<div class=${kind}>${members.map((button) => renderButton(view, input, button))}</div>`
      : nothing;
  return html`<div
    part="pad"
    class="pad ${view.touch ? 'touch' : ''}"
    .style="--pad-width:${layout.width}px;--columns:${layout.columns};--key-width:${layout.keyWidth}px;--key-height:${layout.keyHeight}px;--button-width:${layout.buttonWidth}px"
  >
    ${only === 'buttons' ? nothing : group(layout.cross ? 'cross' : 'arrows', arrows)}
    ${only === 'arrows' ? nothing : group('buttons', pad.buttons)}
  </div>`;
}

export const padStyles = css`
  .pad {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: ${KEY_GAP}px;
  }
  .below .pad.touch {
    justify-content: space-around;
  }
  .beside .pad {
    flex-direction: column;
  }
  .pad div {
    display: grid;
    grid-auto-columns: var(--key-width);
    grid-auto-rows: var(--key-height);
    gap: ${KEY_GAP}px;
  }
  .pad .arrows {
    grid-auto-flow: column;
  }
  .pad .buttons {
    grid-template-columns: repeat(var(--columns), var(--button-width));
  }
  .pad button {
    min-height: 0;
    padding: 0;
    font-size: 16px;
    white-space: nowrap;
    touch-action: none;
  }
  :is(.over, .bare) .pad button {
    background: color-mix(in srgb, var(--surface) 55%, transparent);
  }
  .frame .pad button:is([data-held], [aria-pressed='true']) {
    color: var(--on-accent);
    background: var(--accent);
  }
  .pad :disabled {
    visibility: hidden;
  }
  .spent {
    text-decoration: line-through;
    color: var(--muted);
    background: none;
  }
  .cross {
    grid-template-areas: 'left up right' 'left down right';
  }
  .cross .up {
    grid-area: up;
  }
  .cross .down {
    grid-area: down;
  }
  .cross .left {
    grid-area: left;
  }
  .cross .right {
    grid-area: right;
  }
`;
