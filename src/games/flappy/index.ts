import texts from '../../../generated/texts/flappy.js';
import { engineGame } from '../../runtime/engine-game.js';
import { controls } from './controls.js';
import engine from './engine.js';
import { view } from './view.js';

export default engineGame({
  engine,
  controls,
  view,
  texts,
  legend: [
    [['flap'], 'flap'],
    ['click', 'flap'],
  ],
  touchLegend: [['tap', 'flap']],
  sounds: { flap: 'move', pass: 'collect', crash: 'hit' },
});
