import texts from '../../../generated/texts/pacman.js';
import { engineGame } from '../../runtime/engine-game.js';
import { controls } from './controls.js';
import engine from './engine.js';
import { view } from './view.js';

export default engineGame({
  engine,
  controls,
  view,
  texts,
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
