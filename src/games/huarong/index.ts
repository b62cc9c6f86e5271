import texts from '../../../generated/texts/huarong.js';
import { runSliced } from '../../core/scheduler.js';
import { engineGame } from '../../runtime/engine-game.js';
import { controls, grid } from './controls.js';
import engine, { countInPlace, GAP } from './engine.js';
import { findHint } from './hint.js';
import { view } from './view.js';

export default engineGame({
  engine,
  controls,
  grid,
  view,
  texts,
  timed: true,
  legend: [
    ['click', 'push'],
    [['left', 'up', 'down', 'right'], 'slide'],
  ],
  touchLegend: [
    ['tap', 'push'],
    ['swipe', 'slide'],
  ],
  sounds: { push: 'place' },
  hud: ({ moves }) => ({ moves }),
  message: ({ tiles, moves, outcome }, t) =>
    t(outcome === 'won' ? 'solved' : 'progress', {
      moves,
      count: countInPlace(tiles),
      total: tiles.length - 1,
    }),
  announce({ cells }, { tiles, side }, t) {
    const gap = tiles.indexOf(GAP);
    const moved = cells.map((cell) => tiles[cell]);
    return t('pushed', { tiles: moved, row: Math.floor(gap / side) + 1, column: (gap % side) + 1 });
  },
  hint: (state, signal) => runSliced(findHint(state), signal),
});
