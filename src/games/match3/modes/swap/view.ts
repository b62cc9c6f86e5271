import { formatNumber } from '../../../../runtime/formats.js';
import { centreOf, ring } from '../../../../runtime/grid-shape.js';
import type { View } from '../../../../runtime/view.js';
import { clamp, lerp, range } from '../../../shared/numbers.js';
import { box, shape, writeWithin } from '../../../shared/paint.js';
import { easeOut, overshoot, progress } from '../../../shared/tween.js';
import { WIDTH } from '../../art.js';
import { CELL, GRID, HEIGHT, INK, ROCK, sparkColourOf } from './art.js';
import { CELLS, SIDE, swapped, type Board, type Swap } from './board.js';
import type { SwapUi } from './controls.js';
import type { Step, SwapEffect, SwapState } from './engine.js';
import { LAST_SWAP_MS, markFinale } from './finale.js';
import { drawBoard, type Pose, type SwapFrame } from './picture.js';

const SWAP_MS = 120;
const REFUSAL_MS = 280;
const POP_MS = 150;
const BLAST_MS = 300;
/** For one row. */
const FALL_MS = 130;
const BANNER_MS = 1100;

const STAR = 'M0-20 6-7 20-5 10 5 12 19 0 12-12 19-10 5-20-5-6-7z';

/** One part of a swap's animation. `amount` goes from 0 to 1. */
interface Phase {
  ms: number;
  begin?(frame: SwapFrame): void;
  draw(frame: SwapFrame, amount: number): void;
}

const trading =
  (swap: Swap, amount: number): Pose =>
  (cell) => {
    if (!swap.includes(cell)) return;
    const [here, there] = [cell, swap[0] + swap[1] - cell].map((end) => centreOf(GRID, end));
    return { x: lerp(here.x, there.x, amount), y: lerp(here.y, there.y, amount) };
  };

function falling(board: Board, movesLeft: number, fallen: number[], made: number[] = []): Phase {
  const longest = Math.max(1, ...fallen);
  return {
    ms: FALL_MS * Math.sqrt(longest),
    draw(frame, amount) {
      // A special gem that has just been made may have fallen too.
      const isNew = (cell: number) => made.includes(cell - fallen[cell] * SIDE) && !!board.gems[cell];
      drawBoard(frame, board, movesLeft, (cell) => ({
        y: centreOf(GRID, cell).y - CELL * Math.max(0, fallen[cell] - longest * amount * amount),
        scale: isNew(cell) ? overshoot(amount) : 1,
      }));
    },
  };
}

function bursting({ before, cleared, blasts, points }: Step, wave: number, movesLeft: number): Phase {
  return {
    ms: blasts.length ? BLAST_MS : POP_MS,
    begin({ sparks, theme, t }) {
      for (const cell of cleared) {
        const { x, y } = centreOf(GRID, cell);
        const gem = before.gems[cell];
        sparks.burst(x, y, gem ? sparkColourOf(theme, gem) : ROCK, cleared.length > 12 ? 3 : 6);
      }
      const { x, y } = centreOf(GRID, cleared[cleared.length >> 1]);
      const gain = `+${formatNumber(t, points)}`;
      sparks.float(wave ? `${gain} ×${wave + 1}` : gain, x, y, wave ? theme.yellow : undefined);
      if (blasts.length) sparks.shake(Math.min(6, cleared.length / 5));
    },
    draw(frame, amount) {
      const { context } = frame;
      const scale = (1 - amount) * (1 + 2 * amount);
      drawBoard(frame, before, movesLeft, (cell) => (cleared.includes(cell) ? { scale } : undefined));
      // Light spreads from each blast over the cells that it reaches.
      for (const { from, cells } of blasts) {
        const source = centreOf(GRID, from);
        for (const cell of cells.filter((cell) => before.ground[cell] !== 'hole')) {
          const { x, y } = centreOf(GRID, cell);
          const age = clamp(1.6 * amount - (0.6 * Math.hypot(x - source.x, y - source.y)) / WIDTH, 0, 1);
          context.globalAlpha = 3 * age * (1 - age);
          box(context, x - CELL / 2, y - CELL / 2, CELL, CELL, 12, '#ffe9a0');
        }
      }
      context.globalAlpha = 1;
    },
  };
}

function banner(board: Board, movesLeft: number, text: string, stars: number): Phase {
  return {
    ms: BANNER_MS,
    draw(frame, amount) {
      const { context, theme } = frame;
      drawBoard(frame, board, movesLeft);
      context.translate(WIDTH / 2, GRID.y + (SIDE * CELL) / 2);
      context.scale(1, easeOut(Math.min(1, 6 * amount)));
      box(context, -WIDTH / 2, -56, WIDTH, 112, 0, `${INK}e0`);
      writeWithin(WIDTH - 16, context, text, 0, stars ? -26 : 0, 22, '#fff', 800);
      for (const star of range(stars && 3)) {
        context.translate(star ? 52 : -52, star ? 0 : 20);
        if (star < stars && amount > 0.15 * (star + 1)) shape(context, STAR, theme.yellow);
        shape(context, STAR, theme.yellow, 2.5);
      }
    },
  };
}

function phasesOf({ type, swap, steps, movesLeft }: SwapEffect, { state, t }: SwapFrame): Phase[] {
  const start = swapped(steps[0].before, swap);
  const end = steps.at(-1)!.after;
  const phases: Phase[] = [
    {
      ms: SWAP_MS,
      draw: (frame, amount) => drawBoard(frame, start, movesLeft, trading(swap, easeOut(amount))),
    },
    ...steps.flatMap((step, wave) => [
      bursting(step, wave, movesLeft),
      falling(step.after, movesLeft, step.fallen, step.made),
    ]),
  ];
  if (state.outcome || (type !== 'level' && type !== 'shuffle')) return phases;
  const level = state.level - 1;
  return [
    ...phases,
    type === 'level'
      ? banner(end, movesLeft, t('swap.done', { level }), state.stars[level])
      : banner(end, movesLeft, t('swap.shuffled'), 0),
    falling(
      state.board,
      state.movesLeft,
      CELLS.map(() => SIDE),
    ),
  ];
}

/** An arrow from the hinted gem to its partner, whose outline alone is lost on ice. */
function drawHint({ context, ui: { hint } }: SwapFrame): void {
  if (!hint?.because) return;
  const [from, to] = [hint.cell!, hint.because[0]].map((cell) => centreOf(GRID, cell));
  const arrow = 'M16 0h24m-8-8 8 8-8 8';
  context.translate(from.x, from.y);
  context.rotate(Math.atan2(to.y - from.y, to.x - from.x));
  shape(context, arrow, INK, 10);
  shape(context, arrow, '#ffe066', 5);
}

export const view: View<SwapState, SwapEffect, SwapUi> = {
  size: () => ({ width: WIDTH, height: HEIGHT }),
  createScene() {
    let phases: Phase[] = [];
    let since = 0;
    let refused: Swap | undefined;
    let refusedAt = -Infinity;
    return {
      effect(effect, frame) {
        phases = phasesOf(effect, frame);
        since = frame.now;
        markFinale(frame, !frame.calm);
        const total = phases.reduce((sum, { ms }) => sum + ms, 0);
        if (frame.state.outcome) for (const phase of phases) phase.ms *= Math.min(1, LAST_SWAP_MS / total);
      },
      draw(frame) {
        const { context, state, ui, now, theme } = frame;
        const isRefusal = !!ui.refused && ui.refused !== refused;
        refused = ui.refused;
        if (isRefusal) refusedAt = now;
        // Whoever plays on must see the board that they are playing.
        if (frame.calm || ui.chosen >= 0 || ui.hint || isRefusal) phases = [];
        while (phases.length && now >= since + phases[0].ms) {
          since += phases.shift()!.ms;
          if (phases.length && now < since + phases[0].ms) phases[0].begin?.(frame);
        }
        markFinale(frame, phases.length > 0);
        if (phases.length) {
          phases[0].draw(frame, progress(frame, since, phases[0].ms));
          return true;
        }
        const back = refused ? progress(frame, refusedAt, REFUSAL_MS) : 1;
        const lifted: Pose = (cell) => (cell === ui.chosen ? { scale: 1.12 } : undefined);
        drawBoard(
          frame,
          state.board,
          state.movesLeft,
          back < 1 ? trading(refused!, 2.6 * back * (1 - back)) : lifted,
        );
        if (ui.chosen >= 0) ring(context, GRID, ui.chosen, theme.accent, 4, theme.surface);
        drawHint(frame);
        return back < 1;
      },
    };
  },
};
