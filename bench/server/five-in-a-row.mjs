// Gomoku as a game of boardgame.io's. Run as a script, with that package's folder, it is also its server.
import { createRequire } from 'node:module';

const SIZE = 15;
const DIRECTIONS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
];

function makesFive(cells, cell) {
  const run = (down, across) => {
    let [row, column, length] = [Math.floor(cell / SIZE) + down, (cell % SIZE) + across, 0];
    for (; column >= 0 && column < SIZE && cells[row * SIZE + column] === cells[cell]; length++)
      [row, column] = [row + down, column + across];
    return length;
  };
  return DIRECTIONS.some(([down, across]) => run(down, across) + run(-down, -across) >= 4);
}

export const game = {
  name: 'gomoku',
  disableUndo: true,
  setup: () => ({ cells: Array(SIZE * SIZE).fill(0), winner: 0 }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    place: {
      // The mover then waits for the server, as ours does.
      client: false,
      move({ G, playerID }, cell) {
        if (G.cells[cell] !== 0) return 'INVALID_MOVE';
        G.cells[cell] = +playerID + 1;
        if (makesFive(G.cells, cell)) G.winner = G.cells[cell];
      },
    },
  },
  endIf: ({ G }) => (G.winner ? { winner: G.winner } : undefined),
};

if (process.send && process.argv[1].endsWith('five-in-a-row.mjs')) {
  const { Server } = createRequire(`${process.argv[2]}/`)('boardgame.io/server');
  const { app, db } = Server({ games: [game], origins: false });
  await db.connect();
  // Its own `run` would listen on every address.
  const server = app.server.listen(0, '127.0.0.1', () =>
    console.log(`listening on http://127.0.0.1:${server.address().port}`),
  );
}
