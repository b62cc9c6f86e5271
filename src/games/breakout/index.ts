import texts from '../../../generated/texts/breakout.js';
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
    ['mouse', 'move'],
    [['left', 'right'], 'move'],
    [['serve'], 'serve'],
  ],
  touchLegend: [
    ['drag', 'move'],
    ['tap', 'serve'],
  ],
  hud: ({ level, lives }) => ({ level, lives }),
  announce: ({ type }, { level, lives }, t) =>
    type === 'level' ? `${t('level')} ${level}` : type === 'miss' ? `${t('lives')} ${lives}` : undefined,
  sounds: { wall: 'tick', paddle: 'bounce', brick: 'place', chain: 'collect', miss: 'wrong', level: 'clear' },
});
