import type { Frame, Painter, Size, View } from '../../runtime/view.js';
import { fillRoom, INK } from '../shared/art-scenery.js';
import { box } from '../shared/paint.js';
import { drawSprite } from '../shared/sprite.js';
import { easeOut, overshoot, progress } from '../shared/tween.js';
import { paintGarden, paintHole, paintKey, paintMallet, paintMole, paintRim } from './art.js';
import { fieldOf, HOLE_KEYS } from './controls.js';
import { DAZED_TICKS, ROUND_TICKS, SIDE, type Mole, type WhackEffect, type WhackState } from './engine.js';

type WhackFrame = Frame<WhackState>;

const MOLE_HEIGHT = 58;
/** From the mouth of its hole to the middle of its picture. */
const MOLE_MIDDLE = 20;
const RISE_TICKS = 9;
const SINK_TICKS = 7;
const SWING_MS = 240;
const CLOCK_INSET = 76;
const KEY_DROP = 11;

/** Low in its cell, so that the whole mole is inside the cell that hits it. */
function mouthOf(size: Size, hole: number): [x: number, y: number] {
  const { x, y, cellWidth, cellHeight } = fieldOf(size);
  return [x + ((hole % SIDE) + 0.5) * cellWidth, y + (Math.floor(hole / SIDE) + 0.5) * cellHeight + 15];
}

const clockWidth = ({ state, width }: WhackFrame) =>
  Math.ceil(((width - 2 * CLOCK_INSET) * state.ticksLeft) / ROUND_TICKS);

/** True from a little after it has come up until a little before it goes down. */
const isStill = ({ since, stay, hit }: Mole, { ticksLeft }: WhackState) =>
  !hit && since - ticksLeft > RISE_TICKS && stay > SINK_TICKS + 1;

function drawField(frame: WhackFrame, showsKeys: boolean): void {
  const { theme, width } = frame;
  frame.backdrop(`field ${showsKeys}`, (ink) => {
    paintGarden(ink, theme, frame, fieldOf(frame).cellHeight);
    box(ink, CLOCK_INSET - 3, 9, width - 2 * CLOCK_INSET + 6, 16, 8, `${INK}cc`);
    HOLE_KEYS.forEach((key, hole) => {
      ink.save();
      ink.translate(...mouthOf(frame, hole));
      paintHole(ink, theme);
      paintRim(ink, theme);
      ink.translate(0, KEY_DROP);
      if (showsKeys) paintKey(ink, theme, key, false);
      ink.restore();
    });
  });
}

function drawMole(frame: WhackFrame, { hole, since, stay, hit }: Mole, showsKey: boolean): void {
  const { context, state, theme, alpha, calm } = frame;
  const [x, y] = mouthOf(frame, hole);
  const age = since - state.ticksLeft + alpha;
  // The opening moles are up already, so that the start screen shows them.
  const rise = hit || calm || since === ROUND_TICKS || state.outcome ? 1 : Math.min(1, age / RISE_TICKS);
  const sunk = calm || state.outcome ? 0 : Math.max(0, 1 - (stay - alpha) / SINK_TICKS);
  const squash = hit && !calm ? 0.3 * (1 - easeOut(Math.min(1, (2 * age) / DAZED_TICKS))) : 0;
  const mood = hit ? 'dazed' : 'cheeky';
  const depth = MOLE_HEIGHT * (1 - easeOut(rise) + sunk * sunk);
  if (depth) {
    context.save();
    context.beginPath();
    context.rect(x - 40, y - 80, 80, 88);
    context.clip();
  }
  const stretch = rise < 1 ? 0.7 + 0.3 * overshoot(rise) : 1 - squash;
  const paint: Painter = (ink) => {
    ink.translate(0, MOLE_MIDDLE);
    paintMole(ink, theme, mood);
  };
  drawSprite(frame, mood, x, y + depth - MOLE_MIDDLE * stretch, 72, paint, 0, stretch);
  if (depth) context.restore();
  drawSprite(frame, 'rim', x, y, 72, (ink) => paintRim(ink, theme));
  const key = HOLE_KEYS[hole];
  if (showsKey && !hit) drawSprite(frame, key, x, y + KEY_DROP, 26, (ink) => paintKey(ink, theme, key, true));
}

export const view: View<WhackState, WhackEffect> = {
  opaque: true,
  size: (_, room) => fillRoom(room, [400, 620], [440, 660]),
  createScene() {
    const isTouchScreen = matchMedia('(pointer: coarse)').matches;
    let swings: { hole: number; at: number }[] = [];
    return {
      effect(effect, frame) {
        if (effect.type !== 'hit' && effect.type !== 'miss') return;
        const { sparks, theme } = frame;
        const [x, y] = mouthOf(frame, effect.hole);
        swings.push({ hole: effect.hole, at: frame.now });
        if (effect.type === 'miss') {
          sparks.burst(x, y, '#8a5d3b', 6);
          sparks.float(effect.penalty ? '−1' : '×', x - 16, y - 30, theme.red);
          sparks.shake(2);
        } else {
          sparks.burst(x, y - 36, theme.yellow, 10);
          sparks.float('+1', x - 22, y - 50);
        }
      },
      draw(frame) {
        const { context, state, theme, ui } = frame;
        const showsKeys = ui.byKeys || !isTouchScreen;
        drawField(frame, showsKeys);
        box(
          context,
          CLOCK_INSET,
          12,
          clockWidth(frame),
          10,
          5,
          state.ticksLeft > ROUND_TICKS / 6 ? theme.yellow : theme.red,
        );
        for (const mole of state.moles) drawMole(frame, mole, showsKeys);

        swings = swings.filter(({ hole, at }) => {
          const amount = progress(frame, at, SWING_MS);
          const [x, y] = mouthOf(frame, hole);
          // The blow has landed when the pointer goes down, so the swing starts at the bottom and recoils.
          const angle = amount * amount - 0.2;
          if (amount < 1)
            drawSprite(frame, 'mallet', x + 46, y - 44, 128, (ink) => paintMallet(ink, theme), angle);
          return amount < 1;
        });
        return swings.length > 0;
      },
      signature(frame) {
        const { state, ui, now } = frame;
        const moles = state.moles.map((mole) => (isStill(mole, state) ? mole.hole : now));
        return `${clockWidth(frame)} ${moles} ${ui.byKeys && ui.cursor}`;
      },
    };
  },
};
