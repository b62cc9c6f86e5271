import type { GridShape } from '../../runtime/controls.js';
import type { Frame, Painter, View } from '../../runtime/view.js';
import { box, disc, mix, shape, tile, write } from '../shared/paint.js';
import { drawSprite } from '../shared/sprite.js';
import { overshoot, progress } from '../shared/tween.js';
import type { SudokuEffect, SudokuState } from './engine.js';
import { CELLS, PEERS, columnOf, digitsIn, isInConflict, rowOf } from './units.js';
import type { SudokuHint } from './hint.js';

export interface SudokuUi {
  isNoting: boolean;
  /** The digit that a gamepad has picked and `select` enters; 0 for none. */
  heldDigit: number;
}

/** Logical units. */
const CELL = 40;
const MARGIN = 6;
const SIDE = 9 * CELL + 2 * MARGIN;
const POP_MS = 180;
const WAVE_MS = 420;
const WAVE_MS_PER_CELL = 45;

export const SHAPE: GridShape = {
  columns: 9,
  rows: 9,
  x: MARGIN,
  y: MARGIN,
  cellWidth: CELL,
  cellHeight: CELL,
};

export type SudokuFrame = Frame<SudokuState, SudokuUi>;

const centreOf = (cell: number) =>
  [MARGIN + (columnOf(cell) + 0.5) * CELL, MARGIN + (rowOf(cell) + 0.5) * CELL] as const;

/** Stamps a picture that is painted around the origin. */
function put(frame: SudokuFrame, cell: number, key: string, paint: Painter, scale = 1) {
  const { context } = frame;
  let [x, y] = centreOf(cell);
  context.save();
  if (scale !== 1) {
    context.transform(scale, 0, 0, scale, x, y);
    x = y = 0;
  }
  drawSprite(frame, key, x, y, CELL, paint);
  context.restore();
}

function tint(frame: SudokuFrame, cell: number, colour: string, strength: number) {
  frame.context.globalAlpha = strength;
  put(frame, cell, colour, (picture) => box(picture, -17, -17, 34, 34, 7, colour));
  frame.context.globalAlpha = 1;
}

function drawBoxes({ stamp, theme }: SudokuFrame) {
  stamp('boxes', 0, 0, SIDE, SIDE, (picture) => {
    box(picture, 0, 0, SIDE, SIDE, 0, mix(theme.board, theme.accent, theme.dark ? 0.45 : 0.65));
    for (const x of [0, 1, 2].map((index) => MARGIN + index * 3 * CELL)) {
      for (const y of [0, 1, 2].map((index) => MARGIN + index * 3 * CELL)) {
        box(picture, x + 1.5, y + 1.5, 117, 117, 8, theme.dark ? theme.surface : theme.cell);
        shape(
          picture,
          `M${x + 40} ${y + 5}v110m40-110v110M${x + 5} ${y + 40}h110m-110 40h110`,
          '#8892b044',
          1,
        );
      }
    }
  });
}

/** Givens stand on tiles in bold; entries are lighter and bare; a conflict is underlined as well as red. */
function drawDigit(frame: SudokuFrame, cell: number, scale: number) {
  const { state, theme } = frame;
  const digit = state.digits[cell];
  const given = state.givens[cell] > 0;
  const conflict = isInConflict(state.digits, cell);
  const paint: Painter = (picture) => {
    const colour = mix(conflict ? theme.red : given ? theme.text : theme.blue, theme.text, 0.25);
    if (conflict) shape(picture, 'M-9 13q1.5-3 3 0t3 0 3 0 3 0 3 0 3 0', colour, 1.4);
    write(picture, digit, 0, -0.5, 24, colour, given ? 700 : 400);
  };
  put(frame, cell, `${digit} ${given} ${conflict}`, paint, scale);
}

const noteOffset = (digit: number) => [(((digit - 1) % 3) - 1) * 11, (Math.floor((digit - 1) / 3) - 1) * 11];

/** A pencil mark. With `badge` it is picked out on a disc of that colour. */
function drawNote(frame: SudokuFrame, cell: number, digit: number, badge = '') {
  const [x, y] = noteOffset(digit);
  put(frame, cell, `note ${digit} ${badge}`, (picture) => {
    if (badge) disc(picture, x, y, 5.8, badge);
    write(picture, digit, x, y, 10.5, badge ? '#141626' : frame.theme.muted, 500);
  });
}

/** The runtime rings the cursor for keys only, but here a tapped cell stays chosen too. */
function drawChoice(frame: SudokuFrame, cell: number) {
  put(frame, cell, 'choice', (picture) => {
    Object.assign(picture, { strokeStyle: frame.theme.text, lineWidth: 2 });
    picture.roundRect(-18.5, -18.5, 37, 37, 7);
    picture.stroke();
  });
}

function drawGhost(frame: SudokuFrame, cell: number, digit: number) {
  frame.context.globalAlpha = 0.45;
  put(frame, cell, `ghost ${digit}`, (picture) => write(picture, digit, 0, 0, 24, frame.theme.text, 400));
  frame.context.globalAlpha = 1;
}

function drawHint(
  { cell, digit, area = [], pattern = [], strike = [] }: Partial<SudokuHint>,
  frame: SudokuFrame,
) {
  const { theme, state } = frame;
  for (const place of area) tint(frame, place, theme.yellow, 0.18);
  for (const mark of pattern) drawNote(frame, ...mark, theme.green);
  for (const [place, struck] of strike) {
    const [x, y] = noteOffset(struck);
    drawNote(frame, place, struck, theme.red);
    put(frame, place, `strike ${struck}`, (picture) =>
      shape(picture, `M${x - 5} ${y + 5}l10-10`, '#141626', 0.8),
    );
  }
  if (!digit || cell === undefined) return;
  // A large digit would hide the marks in its cell.
  if (state.notes[cell] || strike.some(([place]) => place === cell))
    drawNote(frame, cell, digit, theme.yellow);
  else drawGhost(frame, cell, digit);
}

export const view: View<SudokuState, SudokuEffect, SudokuUi> = {
  size: () => ({ width: SIDE, height: SIDE }),

  createScene() {
    const writtenAt = CELLS.map(() => -Infinity);
    const wavedAt = [...writtenAt];

    return {
      effect(effect, { now, sparks, theme }) {
        if (effect.type === 'write' || effect.type === 'conflict') writtenAt[effect.cell] = now;
        if (effect.type === 'conflict') sparks.shake(2);
        if (effect.type !== 'complete' && effect.type !== 'solved') return;
        for (const cell of effect.type === 'complete' ? effect.cells : CELLS) {
          const distance = Math.hypot(
            rowOf(cell) - rowOf(effect.cell),
            columnOf(cell) - columnOf(effect.cell),
          );
          wavedAt[cell] = now + distance * WAVE_MS_PER_CELL;
        }
        sparks.burst(...centreOf(effect.cell), theme.green, effect.type === 'solved' ? 40 : 10);
      },

      draw(frame) {
        const { state, ui, theme } = frame;
        const cursor = state.outcome ? -1 : ui.cursor;
        // A hint marks cells of its own, which the chosen cell's peers and twins would drown.
        const studied = ui.hint ? -1 : cursor;
        const chosen = state.digits[studied];
        let isAnimating = false;
        drawBoxes(frame);

        for (const cell of CELLS) {
          const digit = state.digits[cell];
          const pop = progress(frame, writtenAt[cell], POP_MS);
          const wave = progress(frame, wavedAt[cell], WAVE_MS);
          const swell = Math.sin(wave * Math.PI);
          isAnimating ||= pop < 1 || wave < 1;

          if (state.givens[cell])
            put(frame, cell, 'tile', (picture) =>
              tile(picture, -16, -16, 32, 32, 6, theme.dark ? theme.cell : theme.board),
            );
          if (cell === cursor) tint(frame, cell, ui.isNoting ? theme.yellow : theme.accent, 0.5);
          else if (isInConflict(state.digits, cell)) tint(frame, cell, theme.red, 0.2);
          else if (digit && digit === chosen) tint(frame, cell, theme.accent, 0.4);
          else if (PEERS[studied]?.includes(cell) || cell === ui.hover) tint(frame, cell, theme.accent, 0.12);
          if (wave % 1 || state.outcome)
            tint(frame, cell, theme.green, 0.6 * swell + (state.outcome ? 0.2 * wave : 0));

          if (digit) drawDigit(frame, cell, wave < 1 ? 1 + 0.25 * swell : overshoot(pop));
          else {
            if (cell === cursor && ui.heldDigit) drawGhost(frame, cell, ui.heldDigit);
            for (const note of digitsIn(state.notes[cell]))
              drawNote(frame, cell, note, note === chosen ? theme.accent : '');
          }
        }

        if (cursor >= 0 && !ui.byKeys && cursor !== ui.hint?.cell) drawChoice(frame, cursor);
        if (frame.ui.hint) drawHint(frame.ui.hint, frame);
        return isAnimating;
      },
    };
  },
};
