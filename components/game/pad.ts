import { html, nothing } from 'lit';
import type { PadButton } from '../../src/runtime/controls.js';
import type { Input } from '../../src/runtime/input.js';
import { icon } from '../shared/icon.js';
import type { GameHost } from './game-host.js';

const ARROW_ICONS = {
  up: 'm6 15 6-6 6 6',
  down: 'm6 9 6 6 6-6',
  left: 'm15 6-6 6 6 6',
  right: 'm9 6 6 6-6 6',
};

function renderButton({ t }: GameHost, input: Input, button: PadButton) {
  const { command, text } = button;
  const view = input.runner.session.padView;
  const source = `pad ${command}`;
  const release = () => input.release(source);
  const press = (event: PointerEvent) => {
    // Keeps the focus in the game. Without the capture, a thumb can slide from one button to the next.
    event.preventDefault();
    const { target, pointerId } = event;
    if (target instanceof Element && target.hasPointerCapture(pointerId))
      target.releasePointerCapture(pointerId);
    input.press(source, command);
  };
  const slideOnto = (event: PointerEvent) =>
    button.text in ARROW_ICONS &&
    event.pointerType === 'touch' &&
    input.runner.status === 'playing' &&
    isSliding(event) &&
    press(event);
  const clickWithoutPointer = ({ detail }: MouseEvent) => {
    if (detail) return;
    input.press(source, command);
    release();
  };
  return html`
    <button
      class="${command} ${view && button.isSpent?.(view.state) ? 'spent' : ''}"
      tabindex="-1"
      aria-label=${t(text)}
      aria-pressed=${(view && button.isOn?.(view.state, view.ui)) ?? nothing}
      @pointerdown=${press}
      @pointerover=${slideOnto}
      @pointerup=${release}
      @pointerleave=${release}
      @click=${clickWithoutPointer}
      @contextmenu=${(event: Event) => event.preventDefault()}
    >
      ${button.icon ? icon(button.icon) : (button.face ?? t(text))}
    </button>
  `;
}

/** A finger that has just landed comes from no element. */
const isSliding = ({ relatedTarget }: PointerEvent) =>
  relatedTarget instanceof Element && !!relatedTarget.closest('.arrows');

export function renderPad(host: GameHost, input: Input) {
  const pad = input.runner.module.controls?.pad;
  if (!pad || !(pad.always || host.touch)) return nothing;
  const arrows = pad.arrows?.map((command) =>
    renderButton(host, input, { command, text: command, icon: ARROW_ICONS[command] }),
  );
  return html`
    <div part="pad" class="pad ${host.touch ? 'touch' : ''}">
      ${arrows && html`<div class="arrows ${pad.cross ? 'cross' : ''}">${arrows}</div>`}
      ${pad.buttons && html`<div class="buttons">${pad.buttons.map((button) => renderButton(host, input, button))}</div>`}
    </div>
  `;
}
