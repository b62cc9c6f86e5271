// The speed of Gomoku's search.
import { built } from './harness.js';
import { timeExpert } from './search.js';

const { default: engine } =
  await built<typeof import('../../src/games/gomoku/engine.js')>('games/gomoku/engine');
const { Board } = await built<typeof import('../../src/games/gomoku/board.js')>('games/gomoku/board');

// Each move makes one board, which counts its nodes.
const boards: { nodes: number }[] = [];
const { from } = Board;
Board.from = function* (...position) {
  const board = yield* from(...position);
  boards.push(board);
  return board;
};

await timeExpert('Gomoku', engine, () => boards);
