import wording from '../../../../../generated/texts/huarong.blocks.js';
import { runSliced } from '../../../../core/scheduler.js';
import { engineGame } from '../../../../runtime/engine-game.js';
import { placeOf } from '../../../../runtime/grid-shape.js';
import { GRID } from './art.js';
import { blockAt, cellsOf, coveredBy, reachOf } from './board.js';
import { controls, grid } from './controls.js';
import engine, { starsOf } from './engine.js';
import { LAYOUTS } from './layouts.js';
import { solve } from './solver.js';
import { view } from './view.js';

function placeValues(cell: number) {
  const [column, row] = placeOf(GRID, cell);
  return { row: row + 1, column: column + 1 };
}

export default engineGame({
  ...wording,
  engine,
  controls,
  grid,
  view,
  legend: [
    ['drag', 'blocks.slide'],
    [['select'], 'blocks.choose'],
    [['push.up', 'push.left', 'push.down', 'push.right'], 'blocks.slide'],
  ],
  touchLegend: [
    ['drag', 'blocks.slide'],
    ['tap', 'blocks.choose'],
  ],
  sounds: { slide: 'place' },
  levels: {
    oneARound: true,
    finished: (state) => (state.outcome === 'won' ? { [state.level]: starsOf(state) } : {}),
  },
  createUi: () => ({ chosen: -1 }),
  hud: ({ score, moves, par }) => ({ score: score || undefined, moves, 'blocks.par': par }),
  message({ blocks, level, moves, par, outcome }, t, { chosen }) {
    if (outcome === 'won') return t(moves > par ? 'blocks.solved' : 'blocks.perfect', { moves, par });
    const block = blocks[chosen];
    if (!block) return t('levelOf', { level, count: LAYOUTS.length });
    const isFree = reachOf(block, coveredBy(blocks)).length > 1;
    return t(isFree ? 'blocks.chosen' : 'blocks.stuck', { block: t(`blocks.${block.kind}`) });
  },
  announce: ({ block }, { blocks }, t) =>
    t('blocks.slid', { block: t(`blocks.${blocks[block].kind}`), ...placeValues(blocks[block].at) }),
  async hint({ blocks }, signal) {
    const slides = await runSliced(solve(blocks), signal);
    const [[from, at]] = slides;
    return {
      text: 'blocks.hint',
      values: { moves: slides.length, ...placeValues(at) },
      cell: from,
      because: cellsOf({ ...blocks[blockAt(blocks, from)], at }),
    };
  },
});
