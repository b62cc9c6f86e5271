import { takeKey } from './gestures.js';

const middleOf = ({ left, right }: DOMRect) => (left + right) / 2;

/** Of the next row up or down, the stop that lies most nearly in line. */
function inNextRow(stops: HTMLElement[], from: HTMLElement, direction: number): HTMLElement | undefined {
  const start = from.getBoundingClientRect();
  const beyond = stops
    .map((stop) => {
      const box = stop.getBoundingClientRect();
      const gap = direction > 0 ? box.top - start.bottom : start.top - box.bottom;
      // A wide stop leads to the first of those below it.
      const offset = box.left === start.left ? 0 : Math.abs(middleOf(box) - middleOf(start));
      return { stop, gap, offset, height: box.height };
    })
    .filter(({ gap }) => gap > -1)
    .sort((one, other) => one.gap - other.gap);
  const row = beyond.filter(({ gap }) => gap < beyond[0].gap + beyond[0].height);
  return row.sort((one, other) => one.offset - other.offset)[0]?.stop;
}

/** A `keydown` listener for a list: the arrow keys walk its controls as they are laid out. */
export function walk(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  const controls = event.currentTarget.querySelectorAll<HTMLElement>('button, input:not(.unseen *)');
  const stops = [...controls].filter((control) => control.checkVisibility());
  const from = stops.find((stop) => stop === event.target);
  if (!from) return;
  const down = takeKey(event, { ArrowUp: -1, ArrowDown: 1 });
  if (down) return inNextRow(stops, from, down)?.focus();
  // In a field these move the caret.
  const across = from.matches('button') && takeKey(event, { ArrowLeft: -1, ArrowRight: 1 });
  if (across) stops[stops.indexOf(from) + across]?.focus();
}
