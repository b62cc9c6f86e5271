import { css, html, nothing } from 'lit';
import type { Pad, PadButton } from '../../src/runtime/controls.js';
import type { Input } from '../../src/runtime/input.js';
import { icon } from '../shared/icon.js';
import type { FrameView } from './frame-view.js';
import { holdPadButton } from './pad-hold.js';

const ARROW_ICONS = {
  up: 'm6 15 6-6 6 6',
  down: 'm6 9 6 6 6-6',
  left: 'm15 6-6 6 6 6',
  right: 'm9 6 6 6-6 6',
};

function renderButton({ t }: FrameView, input: Input, button: PadButton) {
  const { command, text } = button;
  const { padView } = input.runner.session;
  const click = ({ detail }: MouseEvent) => {
    // A click without a pointer comes from assistive technology.
    if (detail) return;
    input.press('pad', command);
    input.release('pad');
  };
  return html`<button
    class=${padView && button.isSpent?.(padView.state) ? 'spent' : command}
    tabindex="-1"
    aria-label=${t(text)}
    title=${button.icon ? t(text) : nothing}
    aria-pressed=${(padView && button.isOn?.(padView.state, padView.ui)) ?? nothing}
    value=${command}
    @pointerdown=${(event: PointerEvent) => holdPadButton(event, input)}
    @click=${click}
    @contextmenu=${(event: Event) => event.preventDefault()}
  >
    ${button.icon ? icon(button.icon) : (button.face ?? t(text))}
  </button>`;
}

export function renderPad(view: FrameView, input: Input, { arrows, cross, buttons }: Pad) {
  const arrowButtons = arrows?.map((command) => ({ command, text: command, icon: ARROW_ICONS[command] }));
  const group = (members?: readonly PadButton[], kind = '') =>
    members && html`<div class=${kind}>${members.map((button) => renderButton(view, input, button))}</div>`;
  return html`<div part="pad" class="pad ${view.touch ? 'touch' : ''}">
    ${group(arrowButtons, cross ? 'cross' : '')}${group(buttons)}
  </div>`;
}

export const padStyles = css`
  .pad,
  .pad div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 6px;
  }
  .pad.touch {
    justify-content: space-around;
  }
  .pad button {
    min-width: 38px;
    padding: 0 8px;
    font-size: 16px;
    touch-action: none;
  }
  .pad.touch button {
    min-width: 52px;
    min-height: 48px;
  }
  .pad [data-held],
  .pad [aria-pressed='true'] {
    color: var(--on-accent);
    background: var(--accent);
  }
  .spent {
    text-decoration: line-through;
    color: var(--muted);
    background: none;
  }
  .pad .cross {
    display: grid;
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
