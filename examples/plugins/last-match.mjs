/** @import { Engine, EngineGameDefinition, GameState, Task } from 'mini-games-panel' */
/** @typedef {GameState & { rows: number[], isYourTurn: boolean }} State */
/** @typedef {['leave', row: number, matches: number]} Action */
import { runSliced } from 'mini-games-panel';

const ROWS = [3, 4, 5];
const COLUMNS = 5;
const CELL = 80;

/** @type {(length: number, row: number) => Action[]} */
const movesInRow = (length, row) => Array.from({ length }, (_, matches) => ['leave', row, matches]);

/** @param {number[]} rows */
const movesIn = (rows) => rows.flatMap(movesInRow);

/**
 * Finds a move after which the other side has no winning one. Each `yield` gives the page a chance to draw.
 * @param {number[]} rows
 * @returns {Task<Action | undefined>}
 */
function* winningMove(rows) {
  for (const move of movesIn(rows)) {
    yield;
    const [, row, matches] = move;
    if (!(yield* winningMove(rows.with(row, matches)))) return move;
  }
}

/** @type {Engine<State, Action>} */
export const engine = {
  id: 'example.last-match',
  rulesVersion: 1,
  difficulties: ['normal'],
  defaultDifficulty: 'normal',
  choices: { first: ['you', 'computer'] },
  actions: {
    leave: [
      { min: 0, max: ROWS.length - 1 },
      { min: 0, max: COLUMNS - 1 },
    ],
  },
  undoable: true,

  init: ({ first }) => ({ rows: [...ROWS], isYourTurn: first === 'you', score: 0, outcome: null }),

  // The opponent's moves come here too.
  apply(state, [, row, matches]) {
    if (matches >= state.rows[row]) return false;
    state.rows[row] = matches;
    if (state.rows.some(Boolean)) state.isYourTurn = !state.isYourTurn;
    else Object.assign(state, state.isYourTurn ? { outcome: 'won', score: 100 } : { outcome: 'lost' });
    return true;
  },

  opponent: {
    isToMove: ({ isYourTurn }) => !isYourTurn,
    load: async () => ({
      *think({ rows }) {
        return (yield* winningMove(rows)) ?? movesIn(rows)[0];
      },
    }),
  },
};

/** @type {(cell: number) => [row: number, column: number]} */
const placeOf = (cell) => [Math.floor(cell / COLUMNS), cell % COLUMNS];

/** @type {EngineGameDefinition<State, Action>} */
export default {
  id: engine.id,
  title: 'Last Match',
  description: 'Take the last match',
  texts: {
    goal: 'Take a match and all to its right. Whoever takes the last one wins.',
    first: 'First move',
    'first.you': 'You begin',
    'first.computer': 'It begins',
    match: 'match',
    gone: 'empty',
    advice: 'Leave {matches} in row {row}.',
  },
  engine,
  controls: {},
  grid: {
    shape: () => ({ columns: COLUMNS, rows: ROWS.length, x: 0, y: 0, cellWidth: CELL, cellHeight: CELL }),
    label({ rows }, cell, t) {
      const [row, column] = placeOf(cell);
      return t(column < rows[row] ? 'match' : 'gone');
    },
    select: (cell, play) => play.act(['leave', ...placeOf(cell)]),
  },

  // The text is shown and read out, and the cell is ringed. With no answer, the player is told that there is no hint.
  async hint({ rows }, signal) {
    const move = await runSliced(winningMove(rows), signal);
    if (!move) return;
    const [, row, matches] = move;
    return { text: 'advice', values: { row: row + 1, matches }, cell: row * COLUMNS + matches };
  },

  view: {
    size: () => ({ width: COLUMNS * CELL, height: ROWS.length * CELL }),
    createScene: () => ({
      draw({ context, state, theme }) {
        for (const [, row, column] of movesIn(state.rows)) {
          const [x, y] = [(column + 0.5) * CELL, row * CELL];
          context.fillStyle = theme.yellow;
          context.fillRect(x - 4, y + 20, 8, CELL - 30);
          context.fillStyle = theme.red;
          context.beginPath();
          context.ellipse(x, y + 19, 7, 10, 0, 0, 2 * Math.PI);
          context.fill();
        }
      },
    }),
  },
};
