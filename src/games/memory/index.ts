import texts from '../../../generated/texts/memory.js';
import { engineGame } from '../../runtime/engine-game.js';
import { SYMBOL_NAMES } from './art.js';
import { grid } from './controls.js';
import engine from './engine.js';
import { view } from './view.js';

export default engineGame({
  engine,
  controls: {},
  grid,
  view,
  texts,
  legend: [
    ['click', 'flip'],
    [['left', 'up', 'down', 'right'], 'move'],
    [['select'], 'flip'],
  ],
  touchLegend: [['tap', 'flip']],
  sounds: { flip: 'tick', miss: 'move', match: 'collect' },
  hud: ({ moves }) => ({ moves }),
  message: ({ found, cards }, t) => t('progress', { count: found.length, total: cards.length / 2 }),
  announce({ type, cells }, { cards }, t) {
    const [other, symbol] = cells.map((cell) => t(SYMBOL_NAMES[cards[cell]]));
    return type === 'flip' ? other : t(type, { symbol, other });
  },
});
