import { engineFor, type Board } from '../../engine.js';

/** A larger board gets more tiles a move, so that its goal takes little longer than 2048 does, and is never sure. */
export const BOARDS: Record<string, Board> = {
  '3x3': { side: 3, winningTile: 256, newTiles: 1 },
  '5x5': { side: 5, winningTile: 4096, newTiles: 2 },
  '6x6': { side: 6, winningTile: 8192, newTiles: 4 },
};

export default Object.entries(BOARDS).map(([mode, board]) => ({ ...engineFor(board), mode }));
