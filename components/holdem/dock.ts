import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { raiseByPot } from '../../src/holdem/observe.js';
import type { Projection } from '../../src/holdem/projection.js';
import { isLate, type TableState } from '../../src/holdem/table/state.js';
import type { Words } from '../../src/holdem/table/words.js';
import type { Action } from '../../src/holdem/types.js';
import type { Keymap } from '../../src/runtime/keyboard.js';
import type { SeatControls } from '../../src/runtime/room-session.js';
import { filledTo } from '../shared/slider.js';

/** Each picks a raise of this share of the pot, held to the legal range. */
const PRESETS = { least: 0, half: 0.5, most: 0.75, pot: 1, all: Infinity };

export const TABLE_KEYS: Keymap = {
  fold: ['f'],
  call: ['c'],
  raise: ['r', 'b'],
  less: ['ArrowLeft', 'ArrowDown'],
  more: ['ArrowRight', 'ArrowUp'],
  ...Object.fromEntries(Object.keys(PRESETS).map((preset, index) => [preset, [`${index + 1}`]])),
  next: ['n'],
  coach: ['h'],
  log: ['l'],
};

/** The slider's own range. Chips grow with its square, which leaves most of its length to the usual sizes. */
const SLIDER_STEPS = 100;

export interface Dock {
  state: TableState;
  words: Words;
  keys: Keymap;
  /** The total that a raise would go to, or 0 when the viewer cannot raise. */
  amount: number;
  setAmount(amount: number): void;
  command(name: string): void;
  controls?: SeatControls;
}

/** A move in words, and the chips among them. */
export function describeAction(
  words: Words,
  { legal, seat, seats }: Projection,
  action: Action,
): [text: string, chips?: string] {
  if (action.type === 'raise') {
    const name = action.to === legal?.raise?.max ? 'allIn' : seats.some(({ bet }) => bet) ? 'raiseTo' : 'bet';
    return words.move(name, action.to);
  }
  if (action.type !== 'call' || !legal) return words.move(action.type);
  return words.move(seat !== null && legal.call === seats[seat].stack ? 'allIn' : 'call', legal.call);
}

const keyOf = (keys: Keymap, command: string): string =>
  (keys[command]?.[0] ?? '').replace(/^(?:Key|Digit)?(.)$/, (_, character) => character.toUpperCase());

/** Never `disabled`: that would throw the focus out of the table each time the turn moved on. */
function commandButton(
  dock: Dock,
  command: string,
  isOn: boolean,
  face: unknown,
  classes = '',
  isChosen?: boolean,
) {
  const key = keyOf(dock.keys, command);
  return html`<button
    class=${classes}
    data-command=${command}
    aria-pressed=${isChosen ?? nothing}
    aria-disabled=${!isOn || !dock.state.running || (command !== 'next' && !!dock.controls?.isPending)}
    aria-keyshortcuts=${key || nothing}
    @click=${() => dock.command(command)}
  >
    ${face}${key && html`<kbd aria-hidden="true">${key}</kbd>`}
  </button>`;
}

function renderSizing(dock: Dock) {
  const { state, words, amount } = dock;
  const { projection } = state;
  const { min = 0, max = 0 } = projection.legal?.raise ?? {};
  const position = max > min ? Math.round(SLIDER_STEPS * Math.sqrt((amount - min) / (max - min))) : 0;
  const slide = ({ target }: { target: HTMLInputElement }) => {
    const chips = min + (max - min) * (target.valueAsNumber / SLIDER_STEPS) ** 2;
    const round = Math.ceil(projection.bigBlind / 2);
    dock.setAmount(chips > min && chips < max ? Math.round(chips / round) * round : chips);
  };
  const chosen = Object.keys(PRESETS).findLast((preset) => presetAmount(projection, preset) === amount);
  const presets = Object.entries(PRESETS).map(([preset, share]) => {
    const whole = share > 0 && share < 1 ? html`<span class="unseen">${words.t('pot')}</span>` : nothing;
    return commandButton(dock, preset, !!amount, [words.t(`preset.${preset}`), whole], '', preset === chosen);
  });
  return html`<div class="presets">${presets}</div>
    <input
      type="range"
      max=${SLIDER_STEPS}
      .style=${filledTo(position / SLIDER_STEPS)}
      aria-label=${words.t('amount')}
      aria-valuetext=${words.chips(amount)}
      aria-disabled=${!amount || !state.running}
      .value=${live(`${position}`)}
      @input=${slide}
    />`;
}

/** The raise that a command picks, if it is a preset and the viewer can raise. */
export function presetAmount(projection: Projection, command: string): number | null {
  const share = Object.entries(PRESETS).find(([preset]) => preset === command)?.[1];
  return share === undefined ? null : raiseByPot(projection, share);
}

function renderClock(state: TableState) {
  const { clock, running } = state;
  if (!clock) return nothing;
  const { leftMs, totalMs } = clock;
  const style = `scale:${leftMs / totalMs} 1;animation-duration:${running ? leftMs : 0}ms`;
  return keyed(clock, html`<i class=${isLate(state) ? 'late' : ''} .style=${style}></i>`);
}

function renderMoves(dock: Dock) {
  const { state, words, amount, controls } = dock;
  const { projection } = state;
  const { legal, phase } = projection;
  const face = ([text, chips]: [string, string?]) => {
    const [before, after] = chips ? text.split(chips) : [text];
    return html`<span>${before}<b>${chips}</b>${after}</span>`;
  };
  const call = describeAction(words, projection, { type: legal?.call ? 'call' : 'check' });
  const raise = amount
    ? describeAction(words, projection, { type: 'raise', to: amount })
    : words.move('raise');
  // "Next hand" takes the place of Fold, where a press that comes a moment late costs the least.
  const skips = !!controls?.next && phase === 'between-hands';
  return [
    commandButton(
      dock,
      skips ? 'next' : 'fold',
      skips || !!legal,
      face([words.t(skips ? 'nextHand' : 'fold')]),
    ),
    commandButton(dock, 'call', !!legal, face(call), 'stay'),
    commandButton(dock, 'raise', !!amount, face(raise), 'primary'),
  ];
}

export function renderDock(dock: Dock) {
  const { state, words } = dock;
  if (state.away) {
    return html`<div class="away">
      <p>${words.t('away')}</p>
      <button class="primary" data-first @click=${() => dock.command('return')}>
        ${words.t('returnToTable')}
      </button>
    </div>`;
  }
  return html`<div class="controls" role="group" aria-label=${words.t('actions')}>
    <div class="clock">${renderClock(state)}</div>
    ${renderSizing(dock)}
    <div class="moves">${renderMoves(dock)}</div>
  </div>`;
}
