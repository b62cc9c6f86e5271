import { css } from '@lit/reactive-element';
import type { Pad, PadButton } from '../../src/runtime/controls.js';
import type { Input } from '../../src/runtime/input.js';
import { h, strokeIcon } from '../shared/dom.js';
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
  return h(
    'button',
    {
      class: view && button.isSpent?.(view.state) ? 'spent' : command,
      tabindex: -1,
      'aria-label': t(text),
      title: button.icon && t(text),
      'aria-pressed': view && button.isOn?.(view.state, view.ui),
      onpointerdown(event: Event) {
        // Keeps the focus in the game.
        event.preventDefault();
        input.press(source, command);
      },
      onpointerup: release,
      onpointerleave: release,
      onclick({ detail }: MouseEvent) {
        // A click without a pointer comes from assistive technology.
        if (!detail) input.press(source, command);
        release();
      },
      oncontextmenu: () => false,
    },
    button.icon ? strokeIcon(button.icon) : (button.face ?? t(text)),
  );
}

export function renderPad(host: GameHost, input: Input, { arrows, cross, buttons }: Pad) {
  const arrowButtons = arrows?.map((command) => ({ command, text: command, icon: ARROW_ICONS[command] }));
  const group = (selector: string, members?: readonly PadButton[]) =>
    members &&
    h(
      selector,
      {},
      members.map((button) => renderButton(host, input, button)),
    );
  return h(
    host.touch ? 'div.pad.touch' : 'div.pad',
    { part: 'pad' },
    group(cross ? 'div.cross' : 'div', arrowButtons),
    group('div', buttons),
  );
}

export const styles = css`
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
