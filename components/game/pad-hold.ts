import type { Input } from '../../src/runtime/input.js';

/**
 * Holds a pad button's command, which is its `value`, until the pointer lifts. In a real-time game a thumb steers by
 * sliding from arrow to arrow. Every other button does something once, so it answers only a press that began on it.
 */
export function holdPadButton(event: PointerEvent, input: Input): void {
  const { runner } = input;
  const { pointerId } = event;
  // Only the pad's buttons listen with this, and they lie in the element's shadow root.
  const first = event.currentTarget as HTMLButtonElement;
  const root = first.getRootNode() as ShadowRoot;
  const arrows: readonly string[] = (runner.module.realTime && runner.module.controls?.pad?.arrows) || [];
  const lifted = new AbortController();
  let held = first;

  const hold = (button: HTMLButtonElement, isDown: boolean) => {
    const source = `pad ${pointerId} ${button.value}`;
    button.toggleAttribute('data-held', isDown);
    if (isDown) input.press(source, button.value);
    else input.release(source);
  };
  const slide = ({ clientX, clientY }: PointerEvent) => {
    const under = root.elementFromPoint(clientX, clientY)?.closest('button');
    if (!under || under === held || !arrows.includes(under.value) || runner.status !== 'playing') return;
    // In this order, a tank never stops between two directions.
    hold(under, true);
    hold(held, false);
    held = under;
  };
  const lift = () => {
    lifted.abort();
    hold(held, false);
  };
  // The document hears the lift even if the press has made a question take the pad's place.
  const on = (type: 'pointermove' | 'pointerup' | 'pointercancel', hear: (event: PointerEvent) => void) =>
    first.ownerDocument.addEventListener(type, (heard) => heard.pointerId === pointerId && hear(heard), {
      capture: true,
      signal: lifted.signal,
    });

  // Keeps the focus in the game.
  event.preventDefault();
  first.setPointerCapture(pointerId);
  if (arrows.includes(first.value)) on('pointermove', slide);
  on('pointerup', lift);
  on('pointercancel', lift);
  hold(first, true);
}
