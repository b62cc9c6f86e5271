import { h } from '../shared/dom.js';
import { drag } from './drag.js';
import type { Launcher } from './launcher.js';
import { takeKey } from './take-key.js';

const MIN_WIDTH = 360;
const MAX_SHARE = 0.8;
const KEY_STEP_PIXELS = 32;

const limit = (width: number) => Math.round(Math.max(MIN_WIDTH, Math.min(width, innerWidth * MAX_SHARE)));

/** The drawer's edge. `preview` shows a width during a drag; the last one is then remembered. */
export function renderResizer(launcher: Launcher, label: string, preview: (width?: number) => void) {
  const width = () => limit(Number(launcher.settings.width) || innerWidth / 2);
  const outwards = launcher.side === 'left' ? 1 : -1;
  const startDrag = (press: PointerEvent) => {
    // The game keeps the focus, and so goes on playing.
    press.preventDefault();
    const start = width();
    let dragged = start;
    drag(
      press,
      ({ x }) => preview((dragged = limit(start + (x - press.x) * outwards))),
      () => {
        launcher.remember({ width: dragged });
        preview();
      },
    );
  };
  const nudge = (event: KeyboardEvent) => {
    const step = KEY_STEP_PIXELS * outwards;
    const wanted = takeKey(event, {
      ArrowLeft: width() - step,
      ArrowRight: width() + step,
      Home: MIN_WIDTH,
      End: Infinity,
    });
    if (wanted) launcher.remember({ width: limit(wanted) });
  };
  return h('div.resizer', {
    part: 'resizer',
    role: 'separator',
    tabindex: 0,
    'aria-orientation': 'vertical',
    'aria-label': label,
    'aria-valuemin': MIN_WIDTH,
    'aria-valuemax': limit(Infinity),
    'aria-valuenow': width(),
    onpointerdown: startDrag,
    onkeydown: nudge,
  });
}
