import texts from '../../../generated/texts/snake.js';
import { engineGame } from '../../runtime/engine-game.js';
import { controls } from './controls.js';
import engine from './engine.js';
import { view } from './view.js';

export default engineGame({
  engine,
  controls,
  view,
  texts,
  legend: [[['left', 'up', 'down', 'right'], 'steer']],
  touchLegend: [['swipe', 'steer']],
  hud: (state) => ({ length: state.body.length }),
  sounds: { eat: 'collect', crash: 'hit' },
});
