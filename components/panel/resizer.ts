import { html } from 'lit';
import { windowOf } from '../../src/runtime/dom.js';
import { drag, takeKey, type Press } from './gestures.js';
import { remember, settingsOf, sideOf, type Panel } from './panel.js';

const MIN_WIDTH = 360;
const MAX_SHARE = 0.8;
const KEY_STEP_PIXELS = 32;

/** The drawer's edge. `preview` shows a width during a drag; the last one is then remembered. */
export function renderResizer(panel: Panel, preview: (width?: number) => void) {
  const view = windowOf(panel);
  const limit = (width: number) =>
    Math.round(Math.max(MIN_WIDTH, Math.min(width, view.innerWidth * MAX_SHARE)));
  const width = () => limit(Number(settingsOf(panel).width) || view.innerWidth / 2);
  const outwards = sideOf(panel) === 'left' ? 1 : -1;
  const startDrag = (press: Press) => {
    // The game keeps the focus, and so goes on playing.
    press.preventDefault();
    const start = width();
    let dragged = start;
    drag(
      press,
      ({ x }) => preview((dragged = limit(start + (x - press.x) * outwards))),
      () => {
        remember(panel, { width: dragged });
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
    if (wanted) remember(panel, { width: limit(wanted) });
  };
  return html`<div
    part="resizer"
    class="resizer"
    role="separator"
    tabindex="0"
    aria-orientation="vertical"
    aria-label=${panel.language.t('resize')}
    aria-valuemin=${MIN_WIDTH}
    aria-valuemax=${limit(Infinity)}
    aria-valuenow=${width()}
    @pointerdown=${startDrag}
    @keydown=${nudge}
  ></div>`;
}
