import { TICKS_PER_SECOND } from '../../core/engine.js';
import type { Frame, View } from '../../runtime/view.js';
import { clamp } from '../shared/numbers.js';
import { box, gradient } from '../shared/paint.js';
import { easeOut, progress } from '../shared/tween.js';
import {
  CELL,
  colourOf,
  FLOOR_Y,
  HEIGHT,
  HOLD_BOX,
  NEXT_X,
  PREVIEW_PITCH,
  WELL_WIDTH,
  WELL_X,
  WIDTH,
  paintBadge,
  paintPiece,
  paintPreview,
  paintRow,
  paintStage,
  type Look,
} from './art.js';
import { LOCK_DELAY_TICKS, PREVIEWS, type Landing, type TetrisEffect, type TetrisState } from './engine.js';
import { dropDistance, isFull, ROWS, type Kind, type Piece, type Stack } from './pieces.js';
import { levelOf, describeAward } from './scoring.js';

const WIPE_MS = 170;
const SETTLE_MS = 130;
const IMPACT_MS = 200;
const QUEUE_MS = 120;
/** The time in which the drawn piece makes up about two thirds of its lag. */
const GLIDE_MS = 22;
/** In cells. */
const GLIDE_REST = 0.001;
const TICK_MS = 1000 / TICKS_PER_SECOND;
const DANGER_ROWS = ROWS - 4;
const PREVIEW_Y = HOLD_BOX.y + 25;

type TetrisFrame = Frame<TetrisState>;

const leftOf = (column: number) => WELL_X + column * CELL;
const topOf = (row: number) => FLOOR_Y - (row + 1) * CELL;

function drawPiece(
  { context, stamp, theme }: TetrisFrame,
  { kind, x, y, turn }: Piece,
  look: Look,
  opacity = 1,
) {
  if (opacity <= 0) return;
  context.globalAlpha = opacity;
  stamp(look + kind + turn, leftOf(x - 2), topOf(y + 2), 5 * CELL, 5 * CELL, (ink) =>
    paintPiece(ink, theme, kind, turn, look),
  );
  context.globalAlpha = 1;
}

/** Full rows are wiped away from the middle outwards, and then the rows above them settle. */
function drawStack({ context, stamp, theme }: TetrisFrame, stack: Stack, wiped: number, settled: number) {
  let gaps = 0;
  stack.forEach((row, index) => {
    const y = topOf(index - gaps * settled * settled);
    if (isFull(row)) {
      gaps++;
      const width = (WELL_WIDTH / 2) * (1 - wiped);
      for (const x of [WELL_X, WELL_X + WELL_WIDTH - width])
        box(context, x, y + 1, width, CELL - 2, 5, theme.dark ? '#f3eeff' : theme.yellow);
    } else stamp(row, WELL_X, y, WELL_WIDTH, CELL, (ink) => paintRow(ink, theme, row));
  });
}

function drawSides({ context, state, stamp, theme, t }: TetrisFrame, queueLag: number) {
  const preview = (kind: Kind, x: number, y: number) =>
    stamp(kind, x, y, HOLD_BOX.width, PREVIEW_PITCH, (ink) => paintPreview(ink, theme, kind));
  const badge = (text: string, colour: string, count: number, y: number) =>
    count > 0 &&
    stamp(text + count, HOLD_BOX.x, y, HOLD_BOX.width, 44, (ink) => paintBadge(ink, colour, t(text), count));
  for (let place = 0; place < (queueLag > 0.2 ? PREVIEWS - 1 : PREVIEWS); place++)
    preview(state.queue[place], NEXT_X, PREVIEW_Y + (place + queueLag) * PREVIEW_PITCH);
  badge('combo', theme.yellow, state.streak - 1, 92);
  badge('chain', theme.pink, state.hardClears - 1, 142);
  if (!state.held) return;
  context.globalAlpha = state.canHold ? 1 : 0.35;
  preview(state.held, HOLD_BOX.x, PREVIEW_Y);
  context.globalAlpha = 1;
}

function celebrate(landing: Landing, { sparks, theme, t }: TetrisFrame) {
  const { type, before, piece, dropped } = landing;
  if (type === 'feat' || dropped) sparks.shake(type === 'feat' ? 4 : 1.2);
  before.forEach((row, index) => {
    if (isFull(row))
      [...row].forEach((letter, x) =>
        sparks.burst(leftOf(x + 0.5), topOf(index - 0.5), colourOf(theme, letter), 3),
      );
  });
  const y = clamp(topOf(piece.y + 6), 156, FLOOR_Y);
  describeAward(landing, t).forEach((phrase, line) =>
    sparks.float(phrase, WIDTH / 2, y + line * 22, type === 'feat' ? theme.yellow : undefined),
  );
}

export const view: View<TetrisState, TetrisEffect> = {
  opaque: true,
  size: () => ({ width: WIDTH, height: HEIGHT }),
  createScene() {
    let landing: Landing | undefined;
    let landedAt = -Infinity;
    let drawn: Piece | undefined;
    let drawnAt = 0;

    /** The piece as drawn trails a moment behind its moves, but not behind a turn or a new piece. */
    function glide({ state: { piece }, now, calm }: TetrisFrame): Piece {
      // Frames are skipped while it stands still, and that time makes up no lag.
      const lag = calm ? 0 : Math.exp(Math.max(drawnAt - now, -TICK_MS) / GLIDE_MS);
      const { x, y } = drawn ?? piece;
      drawnAt = now;
      return (drawn = { ...piece, x: piece.x + (x - piece.x) * lag, y: piece.y + (y - piece.y) * lag });
    }

    return {
      effect(effect, frame) {
        if (effect.type !== 'move') drawn = undefined;
        if (effect.type === 'level')
          frame.sparks.float(
            frame.t('levelUp', { level: levelOf(frame.state) }),
            WIDTH / 2,
            130,
            frame.theme.teal,
          );
        if (!('piece' in effect)) return;
        landing = effect;
        landedAt = frame.now;
        celebrate(effect, frame);
      },
      draw(frame) {
        const { state, theme, stamp, t } = frame;
        const { stack, piece, outcome } = state;
        const impact = progress(frame, landedAt, IMPACT_MS);
        const settled = progress(frame, landedAt + WIPE_MS, SETTLE_MS);
        frame.backdrop('stage', (ink) => paintStage(ink, theme, t, PREVIEWS));
        if (stack.length >= DANGER_ROWS) {
          stamp('danger', WELL_X - 2, 0, WELL_WIDTH + 4, 150, (ink) =>
            box(ink, 0, 0, WELL_WIDTH + 4, 150, 0, gradient(ink, 0, 150, '#f4645f77', '#f4645f00')),
          );
        }
        drawSides(frame, 1 - easeOut(progress(frame, landedAt, QUEUE_MS)));
        // A hard drop leaves fading copies of the piece along its way down.
        for (let row = 1; landing && impact < 1 && row <= landing.dropped; row++)
          drawPiece(
            frame,
            { ...landing.piece, y: landing.piece.y + row },
            'solid',
            0.3 * (1 - impact - row / 8),
          );
        if (!outcome) drawPiece(frame, { ...piece, y: piece.y - dropDistance(stack, piece) }, 'ghost');
        drawStack(
          frame,
          landing?.lines && settled < 1 ? landing.before : stack,
          progress(frame, landedAt, WIPE_MS),
          settled,
        );
        if (landing && !landing.lines) drawPiece(frame, landing.piece, 'glow', 0.5 * (1 - impact));
        const falling = glide(frame);
        drawPiece(frame, falling, 'solid');
        // It pales as the lock delay runs out.
        drawPiece(frame, falling, 'glow', (0.5 * piece.restingTicks) / LOCK_DELAY_TICKS);
        return settled < 1 || Math.hypot(falling.x - piece.x, falling.y - piece.y) > GLIDE_REST;
      },
      signature: ({ state: { piece } }) => `${piece.x} ${piece.y} ${piece.turn} ${piece.restingTicks}`,
    };
  },
};
