import type { Round } from '../../core/round.js';
import type { Point } from '../grid-shape.js';
import { FONT, type Shown, type THEME_COLOURS } from '../view.js';

const OPACITY = 0.6;
const ON_HUE = '#141626';
/** In CSS pixels, whatever the picture's zoom. */
const TAG = { font: 12, height: 18, padding: 7, longest: 120 };

export interface Figure {
  readonly name: string;
  readonly round: Round;
  readonly isMoving: boolean;
  /** For one that keeps its own time: how far it is from one tick to the next. */
  readonly alpha?: number;
  /** Of its name's tag. */
  readonly hue?: (typeof THEME_COLOURS)[number];
}

type Box = Point & { width: number };

const fontOf = (size: number) => `700 ${size}px ${FONT}`;

/** Measuring is too dear for every frame. */
const widths = new Map<string, number>();

function widthOf(text: string, context: CanvasRenderingContext2D): number {
  if (!widths.has(text)) {
    context.font = fontOf(TAG.font);
    widths.set(text, Math.min(TAG.longest, context.measureText(text).width) + 2 * TAG.padding);
  }
  return widths.get(text)!;
}

/** A tag keeps inside the picture, where it points to a ghost that has left it, and clear of the tags in `taken`. */
function drawTag({ frame, zoom }: Shown, { name, hue }: Figure, head: Point, taken: Box[]): void {
  const { theme } = frame;
  const text = head.x < 0 ? `‹ ${name}` : head.x > frame.width ? `${name} ›` : name;
  const [width, height] = [widthOf(text, frame.context) / zoom, TAG.height / zoom];
  const x = Math.max(0, Math.min(head.x - width / 2, frame.width - width));
  const top = Math.max(0, head.y - height);
  const collidesAt = (y: number) =>
    taken.some(
      (other) => Math.abs(other.y - y) < height - 1 && x < other.x + other.width && other.x < x + width,
    );
  let y = top;
  while (y >= 0 && collidesAt(y)) y -= height;
  if (y < 0) for (y = top; collidesAt(y);) y += height;
  taken.push({ x, y, width });
  frame.stamp(`ghost ${hue} ${text}`, x, y, width, height, (ink) => {
    ink.fillStyle = theme[hue ?? 'surface'];
    ink.globalAlpha = 0.85;
    ink.roundRect(0, 0, width, height, height / 2);
    ink.fill();
    ink.globalAlpha = 1;
    ink.fillStyle = hue ? ON_HUE : theme.text;
    ink.font = fontOf(TAG.font / zoom);
    ink.textAlign = 'center';
    ink.fillText(text, width / 2, height * 0.73, TAG.longest / zoom);
  });
}

/** Has the scene draw each ghost, translucent, and writes its name over it. */
export function drawGhosts(shown: Shown, ghosts: readonly Figure[]): void {
  const { frame, scene } = shown;
  if (!scene.drawGhost) return;
  frame.context.globalAlpha = OPACITY;
  const heads = ghosts.map(({ round, isMoving, alpha = frame.alpha }) =>
    scene.drawGhost!({ ...frame, state: round.state, alpha: isMoving ? alpha : 1 }),
  );
  frame.context.globalAlpha = 1;
  const taken: Box[] = [];
  ghosts.forEach((ghost, index) => {
    const isLeftBehind = ghost.round.outcome && heads[index].x < 0;
    if (!isLeftBehind) drawTag(shown, ghost, heads[index], taken);
  });
}
