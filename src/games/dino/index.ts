import { engineGame } from '../../runtime/engine-game.js';
import { controls } from './controls.js';
import engine from './engine.js';
import { texts } from './texts.js';
import { view } from './view.js';

export default engineGame({
  engine,
  controls,
  view,
  texts,
  chinese: () => import('./chinese.js'),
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
