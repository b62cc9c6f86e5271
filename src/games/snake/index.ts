import texts from '../../../generated/texts/snake.js';
import { engineGame } from '../../runtime/engine-game.js';
import { controls } from './controls.js';
import engine from './engine.js';
import { view } from './view.js';

/** What every mode has in common. */
export const steering = {
  controls,
  legend: [[['left', 'up', 'down', 'right'], 'steer']],
  touchLegend: [['swipe', 'steer']],
} as const;

export default engineGame({
  ...steering,
  engine,
  view,
  texts,
  hud: (state) => ({ length: state.body.length }),
  sounds: { eat: 'collect', crash: 'hit' },
});
