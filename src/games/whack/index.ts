import texts from '../../../generated/texts/whack.js';
import { TICKS_PER_SECOND } from '../../core/engine.js';
import { engineGame } from '../../runtime/engine-game.js';
import { controls, grid, HOLE_KEYS, type WhackUi } from './controls.js';
import engine from './engine.js';
import { view } from './view.js';

export default engineGame({
  engine,
  controls,
  view,
  grid,
  texts,
  legend: [
    ['click', 'whack'],
    ['holeKey', 'whack'],
    [['left', 'up', 'down', 'right', 'select'], 'whack'],
  ],
  touchLegend: [['tap', 'whack']],
  createUi: (): WhackUi => ({ pointing: false }),
  hud: ({ ticksLeft }) => ({ timeLeft: Math.ceil(ticksLeft / TICKS_PER_SECOND) }),
  summary: ({ hits, misses }, t) => t('tally', { hits, misses }),
  announce: (effect) => (effect.type === 'appear' ? HOLE_KEYS[effect.hole] : undefined),
  sounds: { hit: 'collect', miss: 'wrong', warning: 'tick' },
});
