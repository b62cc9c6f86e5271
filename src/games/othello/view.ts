import type { Frame, View } from '../../runtime/view.js';
import { lerp } from '../shared/numbers.js';
import { box, disc, write, writeWithin } from '../shared/paint.js';
import {
  aimedCell,
  BLACK,
  countStones,
  drawStone,
  isPersonToMove,
  otherColour,
  STONE_NAMES,
  WHITE,
  type Colour,
} from '../shared/stones.js';
import { easeOut, progress } from '../shared/tween.js';
import { centreX, centreY, HEIGHT, paintTable, PITCH, RIM, WIDTH } from './art.js';
import { CORNERS, flipsAt, type OthelloEffect, type OthelloState } from './engine.js';

const DROP_MS = 150;
const FLIP_MS = 260;
/** Discs turn over in a wave that takes this long to cross a cell. */
const WAVE_MS = 36;
const MOVE_MS = FLIP_MS + 6 * WAVE_MS;

const TALLY_Y = 27;
const COUNTER_WIDTH = 78;
const BAR_X = RIM + COUNTER_WIDTH + 14;
const BAR_WIDTH = WIDTH - 2 * BAR_X;

type OthelloFrame = Frame<OthelloState>;
type Move = Extract<OthelloEffect, { type: 'place' }>;

const distance = (from: number, to: number) =>
  Math.max(Math.abs(centreX(from) - centreX(to)), Math.abs(centreY(from) - centreY(to))) / PITCH;

function drawDot({ stamp }: OthelloFrame, cell: number, radius: number, colour: string): void {
  stamp(`${radius}${colour}`, centreX(cell) - 8, centreY(cell) - 8, 16, 16, (ink) =>
    disc(ink, 8, 8, radius, colour),
  );
}

/** A side's disc count, lit while it is to move or has won. */
function drawCounter(frame: OthelloFrame, colour: Colour, x: number): void {
  const { state, stamp, theme } = frame;
  const count = countStones(state.cells, colour);
  const isLit = colour === (state.outcome ? state.winner : state.turn);
  stamp(`${count} ${isLit}`, x, TALLY_Y - 18, COUNTER_WIDTH, 36, (ink) => {
    box(ink, 0, 0, COUNTER_WIDTH, 36, 18, isLit ? theme.yellow : '#fff3');
    write(ink, count, 52, 18, 20, isLit ? '#1c2033' : '#fff', 800);
  });
  drawStone(frame, colour, x + 19, TALLY_Y, 30);
}

/** Between the counters: the news of a pass, or else each side's share of the discs. */
function drawBalance({ context, state, stamp, theme, t }: OthelloFrame, blackShare: number): void {
  if (state.passed && !state.outcome) {
    return stamp(`pass ${state.passed}`, BAR_X, TALLY_Y - 14, BAR_WIDTH, 28, (ink) => {
      box(ink, 0, 0, BAR_WIDTH, 28, 14, theme.orange);
      writeWithin(
        BAR_WIDTH - 16,
        ink,
        t('passes', { colour: t(STONE_NAMES[state.passed]) }),
        BAR_WIDTH / 2,
        14,
        15,
        '#1c2033',
      );
    });
  }
  box(context, BAR_X, TALLY_Y - 6, BAR_WIDTH, 12, 6, '#f6f4ee');
  box(context, BAR_X + 1.5, TALLY_Y - 4.5, (BAR_WIDTH - 3) * blackShare, 9, 4.5, '#181b24');
  box(context, WIDTH / 2 - 1, TALLY_Y - 9, 2, 18, 1, theme.yellow);
}

function drawChoices(frame: OthelloFrame): void {
  const { state, context } = frame;
  for (const cell of state.legal) drawDot(frame, cell, 6.5, state.turn === BLACK ? '#0007' : '#fffa');
  const aimed = aimedCell(frame);
  if (!state.legal.includes(aimed)) return;
  for (const cell of flipsAt(state, aimed))
    drawDot(frame, cell, 5, state.turn === BLACK ? '#262a35' : '#f6f4ee');
  context.globalAlpha = 0.6;
  drawStone(frame, state.turn, centreX(aimed), centreY(aimed), PITCH);
}

export const view: View<OthelloState, OthelloEffect> = {
  size: () => ({ width: WIDTH, height: HEIGHT }),
  createScene() {
    let move: Move | undefined;
    let movedAt = -Infinity;
    let shareBefore = 0.5;
    let share = 0.5;
    return {
      effect(effect, { now, sparks, theme, t }) {
        if (effect.type === 'pass') {
          return sparks.float(
            t('passes', { colour: t(STONE_NAMES[effect.colour]) }),
            WIDTH / 2,
            HEIGHT / 2,
            theme.orange,
          );
        }
        move = effect;
        movedAt = now;
        shareBefore = share;
        if (CORNERS.includes(effect.cell))
          sparks.burst(centreX(effect.cell), centreY(effect.cell), theme.yellow, 14);
      },
      draw(frame) {
        const { state, stamp, theme } = frame;
        const settled = progress(frame, movedAt, MOVE_MS);
        const black = countStones(state.cells, BLACK);
        share = lerp(shareBefore, black / (black + countStones(state.cells, WHITE)), easeOut(settled));
        stamp('table', 0, 0, WIDTH, HEIGHT, (ink) => paintTable(ink, theme));
        drawCounter(frame, BLACK, RIM);
        drawCounter(frame, WHITE, WIDTH - RIM - COUNTER_WIDTH);
        drawBalance(frame, share);

        state.cells.forEach((colour, cell) => {
          if (!colour) return;
          const turned = move?.flips.includes(cell)
            ? progress(frame, movedAt + distance(move.cell, cell) * WAVE_MS, FLIP_MS)
            : 1;
          const height =
            cell === move?.cell ? 1 - easeOut(progress(frame, movedAt, DROP_MS)) : 2 * turned * (1 - turned);
          const face = turned < 0.5 ? otherColour(colour) : colour;
          const squeeze = Math.max(0.08, Math.abs(Math.cos(turned * Math.PI)));
          drawStone(frame, face, centreX(cell), centreY(cell), PITCH, 1 + 0.35 * height, squeeze);
        });
        if (state.last >= 0) drawDot(frame, state.last, 3.5, theme.red);
        if (settled === 1 && isPersonToMove(state)) drawChoices(frame);
        return settled < 1;
      },
    };
  },
};
