import texts from '../../../generated/texts/tanks.js';
import { engineGame } from '../../runtime/engine-game.js';
import { controls } from './controls.js';
import engine, { WAVES } from './engine.js';
import { view } from './view.js';

export default engineGame({
  engine,
  controls,
  view,
  texts,
  legend: [
    [['left', 'up', 'down', 'right'], 'move'],
    [['fire'], 'fire'],
  ],
  touchLegend: [['hold', 'moveOrFire']],
  timed: true,
  hud: (state) => ({ wave: `${state.wave}/${WAVES.length}`, lives: state.lives }),
  announce: ({ type }, { wave, lives }, t) =>
    type === 'wave' ? `${t('wave')} ${wave}` : type === 'death' ? `${t('lives')} ${lives}` : undefined,
  sounds: {
    fire: 'shoot',
    brick: 'place',
    spark: 'tick',
    dent: 'hit',
    kill: 'explode',
    death: 'explode',
    wave: 'clear',
    shield: 'power',
    rapid: 'power',
    freeze: 'power',
    life: 'power',
  },
});
