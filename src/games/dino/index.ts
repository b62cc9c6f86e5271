import texts from '../../../generated/texts/dino.js';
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
    [['jump'], 'jump'],
    [['duck'], 'duckOrDive'],
  ],
  touchLegend: [
    ['↓', 'duck'],
    ['tap', 'jump'],
  ],
  sounds: { jump: 'jump', milestone: 'collect', lightning: 'explode', crash: 'hit' },
});
