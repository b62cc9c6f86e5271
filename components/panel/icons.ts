import type { GameEntry } from '../../src/core/registry.js';
import { h, strokeIcon } from '../shared/dom.js';

/** In a 24×24 box: shapes that are filled and outlined, then lines drawn over them. */
const ICONS: Record<string, readonly [filled: string, lines: string] | undefined> = {
  dino: ['M12 3h7l2 2v4h-5v5l-3 4H8l-5-5V9l4 3h2l3-3z', 'M9 18v3h1m3-3v3h1m2-9h2m-3-6h0'],
  tetris: ['M3 15h18v6H3zM9 9h6v6H9zM15 3h6v6h-6z', 'M9 15v6m6-6v6'],
  tanks: ['M6 14h12a3 3 0 0 1 0 6H6a3 3 0 0 1 0-6M6 14l1-6h7l2 6z', 'M15 10l7-2M7 17h0m5 0h0m5 0h0'],
  match3: ['M7 4h10l5 6-10 11L2 10z', 'M2 10h20M10 4l-2 6 4 11 4-11-2-6'],
  huarong: ['M3 3h8v8H3zM14 3h7v8h-7zM3 14h8v7H3z', 'M14 18h7m-3-3 3 3-3 3'],
  snake: [
    'M15 3h4a3 3 0 0 1 0 6h-4a3 3 0 0 1 0-6',
    'M12 6H7a3.5 3.5 0 0 0 0 7h10a3.5 3.5 0 0 1 0 7H4M18 6h0',
  ],
  2048: ['M6 3h12q3 0 3 3v12q0 3-3 3H6q-3 0-3-3V6q0-3 3-3', 'M9 10a3 3 0 1 1 5 2l-5 5h6'],
  minesweeper: [
    'M12 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12',
    'M12 2v4m0 12v4M2 12h4m12 0h4M5 5l3 3m8 8 3 3M5 19l3-3m8-8 3-3m-9 6h0',
  ],
  memory: ['M10 6h11v15H10z', 'M7 17H3V3h11M15.5 10l2.5 3.5-2.5 3.5-2.5-3.5z'],
  gomoku: ['M6 15a3 3 0 1 0 .1 0M12 9a3 3 0 1 0 .1 0M18 3a3 3 0 1 0 .1 0', 'M3 6h7M6 3v7m8 8h7m-3-4v7'],
  hop: ['M2 17h7v4H2zM15 17h7v4h-7zM16 8h5v5h-5z', 'M5 13c0-9 7-11 10-8'],
  breakout: ['M3 3h18v6H3zM14 12a2 2 0 1 0 .1 0', 'M9 3v6m6-6v6M6 21h9'],
  whack: ['M6 20v-9a6 6 0 0 1 12 0v9z', 'M2 20h20M9.5 11h0m5 0h0M11 14h2m-1 0v2'],
  othello: ['M12 3a9 9 0 0 0 0 18z', 'M12 3a9 9 0 0 1 0 18'],
  flappy: ['M11 5a7 7 0 1 0 .1 0M18 10l4 2-4 2z', 'M14 10h0M2 10q8-1 8 3-6 4-8-3'],
  sudoku: ['M3 3h6v6H3zM9 9h6v6H9zM15 15h6v6h-6z', 'M3 3h18v18H3zM15 3v12H3M21 9H9v12'],
  pacman: ['M4 21V11a8 8 0 0 1 16 0v10l-4-3-4 3-4-3z', 'M9 10v2m6-2v2'],
  aim: ['M12 5a7 7 0 1 0 .1 0', 'M12 2v6m0 8v6M2 12h6m8 0h6m-10 0h0'],
  holdem: ['M12 3c4 4 8 6 8 10 0 4-6 5-8 1-2 4-8 3-8-1s4-6 8-10', 'M12 14v7m-3 0h6'],
  center: ['M7 3h10v7a5 5 0 0 1-10 0z', 'M7 5H3q0 6 4 6m10-6h4q0 6-4 6m-5 4v6m-4 0h8'],
};

/** A built-in game's drawn icon, or a plugin's own character. */
export function gameIcon({ id, title, icon, plugin }: Pick<GameEntry, 'id' | 'title' | 'icon' | 'plugin'>) {
  const paths = plugin ? undefined : ICONS[id];
  return paths
    ? strokeIcon(paths[1], h('path', { fill: '#fffa', d: paths[0] }))
    : h('span', { 'aria-hidden': true }, icon || [...title][0]);
}
