import type { Pad } from '../../src/runtime/controls.js';
import { windowOf } from '../../src/runtime/dom.js';
import type { Size } from '../../src/runtime/view.js';
import { whileConnected } from '../shared/themed-element.js';
import type { FrameView } from './frame-view.js';
import { arrange, cornerOf, textWidth, type Layout } from './layout.js';
import { legendWidths } from './legend.js';
import type { PadNeeds } from './pad-layout.js';
import { padOf } from './pad.js';

function padNeeds({ t }: FrameView, { arrows = [], cross, buttons = [] }: Pad): PadNeeds {
  const words = buttons.map(({ icon, face, text }) => (icon ? 0 : textWidth(face ?? t(text), 16) + 24));
  return {
    arrows: arrows.length,
    cross: !!cross,
    buttons: buttons.length,
    wordWidth: Math.ceil(Math.max(0, ...words)),
  };
}

/** Keeps the frame's layout in step with the element's box and its game. Only a resize measures anything. */
export class Fit {
  /** Whether the player has opened the sheet that holds what the layout has no room for. */
  isUnfolded = false;
  /** A page that hides the end screen keeps what it would have covered. */
  isEndHidden = false;
  layout!: Layout;
  /** Where in the room the score of a bare game stands. */
  corner = { left: 0, top: 0 };

  #box!: Size;
  /** What the layout was made from. */
  #grounds: unknown[] = [];
  readonly #view: FrameView;

  constructor(view: FrameView) {
    const { element } = (this.#view = view);
    const measure = () => {
      const { clientWidth: width, clientHeight: height } = element;
      // A hidden element keeps its layout.
      if (!this.#box || (width && height)) this.#box = { width: width || 1, height: height || 1 };
      element.requestUpdate();
    };
    measure();
    element.addController({ hostUpdated: () => this.#noteEnd() });
    whileConnected(element, (signal) => {
      const observer = new (windowOf(element).ResizeObserver)(measure);
      observer.observe(element);
      signal.addEventListener('abort', () => observer.disconnect());
    });
  }

  unfold(isUnfolded: boolean): void {
    this.isUnfolded = isUnfolded;
    this.#view.update();
  }

  update(): void {
    const view = this.#view;
    const { runner, input, touch, t, status } = view;
    const { session, module, playback } = runner ?? {};
    const box = this.#box;
    const bare = !!view.element.bare;
    const hasMessage = session?.message !== undefined;
    const pictureIn = (room: Size) => session?.pictureIn?.(room);
    const { width, height } = pictureIn(box) ?? {};
    const grounds = [box, width, height, session, input?.bindings, t, touch, bare, hasMessage];
    this.isUnfolded &&= status !== 'playing' && !runner?.onConfirm && session === this.#grounds[3];
    if (grounds.every((value, index) => value === this.#grounds[index])) return;
    this.#grounds = grounds;
    const pad = padOf(view);
    this.layout = arrange({
      box,
      pictureIn,
      bare,
      touch,
      hasMessage,
      hasSky: !!module?.hasSky,
      pad: pad && padNeeds(view, pad),
      legend: legendWidths(view),
      banner: playback ? 'replay' : !module || module.ownEnd ? undefined : 'end',
    });
    this.corner = cornerOf(this.layout, pictureIn(this.layout.room));
  }

  #noteEnd(): void {
    const { element, runner } = this.#view;
    const end = runner?.result && element.shadowRoot!.querySelector('[part=end]');
    const isHidden = !!end && getComputedStyle(end).display === 'none';
    if (isHidden !== this.isEndHidden) element.requestUpdate();
    this.isEndHidden = isHidden;
  }
}
