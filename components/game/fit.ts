import { windowOf } from '../../src/runtime/dom.js';
import type { Size } from '../../src/runtime/view.js';
import { whileConnected } from '../shared/themed-element.js';
import { BANNERS, HUDS, OVER_HUD_HEIGHT } from './footing.js';
import type { FrameView } from './frame-view.js';
import { arrange, cornerOf, padNeedsOf, type Layout } from './layout.js';
import { legendWidths } from './legend.js';
import { padOf } from './pad.js';

/** Keeps the frame's layout in step with the element's box and its game. Only a resize measures anything. */
export class Fit {
  /** Whether the player has opened the sheet that holds what the layout has no room for. */
  isUnfolded = false;
  /** A page that hides the end screen keeps what it would have covered. */
  isEndHidden = false;
  /** The width of what the Game Center has put in the HUD's slots. */
  slotted = 0;
  layout!: Layout;
  /** What is free between the HUD and the picture, in CSS pixels. */
  headroom = 0;
  /** The layout's lengths, as declarations for the styles. */
  lengths = '';
  /** The element's, in CSS pixels. */
  box!: Size;

  /** What the layout was made from. */
  #grounds: unknown[] = [];
  readonly #view: FrameView;

  constructor(view: FrameView) {
    const { element } = (this.#view = view);
    const guests = () => [
      ...element.querySelectorAll<HTMLElement>(':scope > :is([slot=lead], [slot=tools])'),
    ];
    const measure = () => {
      this.slotted = guests().reduce((width, guest) => width + guest.offsetWidth, 0);
      const { clientWidth: width, clientHeight: height } = element;
      // A hidden element keeps its layout.
      if (!this.box || (width && height)) this.box = { width: width || 1, height: height || 1 };
      element.requestUpdate();
    };
    measure();
    element.addController({ hostUpdated: () => this.#noteEnd() });
    whileConnected(element, (signal) => {
      const observer = new (windowOf(element).ResizeObserver)(measure);
      for (const box of [element, ...guests()]) observer.observe(box);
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
    const { stripHeight: strip, stripWidth: side } = view.addOns;
    const box = { width: this.box.width - side, height: this.box.height - strip };
    const bare = !!view.element.bare;
    const hasMessage = session?.message !== undefined;
    const pictureIn = (room: Size) => session?.pictureIn?.(room);
    const { width, height } = pictureIn(box) ?? {};
    const grounds = [
      session,
      this.box,
      strip,
      side,
      width,
      height,
      input?.bindings,
      t,
      touch,
      bare,
      hasMessage,
    ];
    this.isUnfolded &&= status !== 'playing' && !runner?.onConfirm && session === this.#grounds[0];
    if (grounds.every((value, index) => value === this.#grounds[index])) return;
    this.#grounds = grounds;
    const pad = padOf(view);
    this.layout = arrange({
      box,
      pictureIn,
      bare,
      touch,
      hasMessage,
      keepsHud: this.slotted > 0,
      hasSky: !!module?.hasSky,
      pad: pad && padNeedsOf(pad, t),
      legend: legendWidths(view),
      banner: playback ? 'replay' : !module || module.ownEnd ? undefined : 'end',
    });
    const { hud, footer, indent, banner, room } = this.layout;
    const { height: hudHeight, edge, gap } = HUDS[hud];
    const picture = pictureIn(room) ?? room;
    const corner = cornerOf(this.layout, picture);
    this.headroom = (room.height - picture.height) / 2 - (hud === 'over' ? OVER_HUD_HEIGHT : 0);
    const lengths = {
      hud: hudHeight,
      edge,
      gap,
      strip,
      side,
      footer,
      indent,
      banner: BANNERS[banner],
      ...corner,
    };
    this.lengths = Object.entries(lengths)
      .map(([name, length]) => `--${name}:${length}px;`)
      .join('');
  }

  #noteEnd(): void {
    const { element, runner } = this.#view;
    const end = runner?.result && element.shadowRoot!.querySelector('[part=end]');
    const isHidden = !!end && getComputedStyle(end).display === 'none';
    if (isHidden !== this.isEndHidden) element.requestUpdate();
    this.isEndHidden = isHidden;
  }
}
