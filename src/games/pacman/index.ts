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
  legend: [[['left', 'up', 'down', 'right'], 'move']],
  touchLegend: [['swipe', 'move']],
  hud: ({ level, lives }) => ({ level, lives }),
  announce: ({ type }, { level, lives }, t) =>
    type === 'level'
      ? `${t('level')} ${level + 1}`
      : type === 'caught'
        ? `${t('lives')} ${lives}`
        : undefined,
  sounds: { dot: 'move', pellet: 'power', ghost: 'collect', caught: 'wrong', level: 'clear' },
});
