/** @import { Engine, EngineGameDefinition, GameState } from 'mini-games-panel' */
/** @typedef {GameState & { lit: boolean[], moves: number }} State */
/** @typedef {['press', number]} Action */
/** @typedef {{ type: 'pressed', cell: number }} Effect */

const SIDE = 5;
const CELL = 80;

/** @param {number} cell */
const placeOf = (cell) => [cell % SIDE, Math.floor(cell / SIDE)];

/** @type {(lit: boolean[], cell: number) => boolean[]} */
const flip = (lit, cell) =>
  lit.map((isLit, other) => {
    const [[x, y], [otherX, otherY]] = [placeOf(cell), placeOf(other)];
    return Math.abs(x - otherX) + Math.abs(y - otherY) <= 1 ? !isLit : isLit;
  });

/** @type {Engine<State, Action, Effect>} */
export const engine = {
  id: 'example.lights-out',
  rulesVersion: 1,
  difficulties: ['easy', 'normal'],
  defaultDifficulty: 'easy',
  actions: { press: [{ min: 0, max: SIDE * SIDE - 1 }] },
  undoable: true,

  // Presses made on a dark board can always be taken back. `random` is four words drawn from the seed.
  init({ difficulty }, random) {
    let lit = Array(SIDE * SIDE).fill(false);
    const draws = random.flatMap((word) => [word & 0xffff, word >>> 16]).map((draw) => draw % lit.length);
    for (const cell of [...new Set(draws)].slice(0, difficulty === 'easy' ? 3 : 7)) lit = flip(lit, cell);
    return { lit, moves: 0, score: 0, outcome: null };
  },

  apply(state, [, cell], turn) {
    state.lit = flip(state.lit, cell);
    state.moves++;
    turn.emit({ type: 'pressed', cell });
    if (!state.lit.includes(true)) {
      state.score = Math.max(10, 500 - 10 * state.moves);
      state.outcome = 'won';
    }
    return true;
  },
};

/** @type {EngineGameDefinition<State, Action, Effect>} */
export default {
  id: engine.id,
  title: 'Lights Out',
  icon: '💡',
  description: 'Put out every lamp',
  texts: {
    goal: 'Put out every lamp. Each one also flips its neighbours.',
    flip: 'Flip',
    on: 'on',
    off: 'off',
  },
  engine,

  // The grid brings mouse, touch, keyboard, gamepad and screen reader, so no other controls are needed.
  controls: {},
  grid: {
    shape: () => ({ columns: SIDE, rows: SIDE, x: 0, y: 0, cellWidth: CELL, cellHeight: CELL }),
    label: ({ lit }, cell, t) => t(lit[cell] ? 'on' : 'off'),
    select: (cell, play) => play.act(['press', cell]),
  },
  legend: [['click', 'flip']],
  touchLegend: [['tap', 'flip']],
  hud: ({ moves }) => ({ moves }),
  sounds: { pressed: 'place' },

  view: {
    size: () => ({ width: SIDE * CELL, height: SIDE * CELL }),
    createScene: () => ({
      effect({ cell }, { sparks, theme }) {
        const [x, y] = placeOf(cell);
        sparks.burst((x + 0.5) * CELL, (y + 0.5) * CELL, theme.orange);
      },
      draw({ context, state, theme }) {
        state.lit.forEach((isLit, cell) => {
          const [x, y] = placeOf(cell);
          context.fillStyle = isLit ? theme.yellow : theme.board;
          context.beginPath();
          context.roundRect(x * CELL + 5, y * CELL + 5, CELL - 10, CELL - 10, isLit ? CELL / 2 : 14);
          context.fill();
        });
      },
    }),
  },
};
