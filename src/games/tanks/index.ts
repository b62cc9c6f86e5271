import texts from '../../../generated/texts/tanks.js';
import type { Effect } from '../../core/engine.js';
import { engineGame } from '../../runtime/engine-game.js';
import type { EngineGame } from '../../runtime/game.js';
import { controls } from './controls.js';
import engine, { WAVES } from './engine.js';
import type { Battle, TanksAction } from './state.js';
import { view } from './view.js';

/** What every mode has in common. */
export const fighting = {
  controls,
  legend: [
    [['left', 'up', 'down', 'right'], 'move'],
    [['fire'], 'fire'],
  ],
  touchLegend: [['hold', 'moveOrFire']],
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
} satisfies Partial<EngineGame<Battle, TanksAction, Effect>>;

export default engineGame({
  ...fighting,
  engine,
  view,
  texts,
  timed: true,
  hud: (state) => ({ wave: `${state.wave}/${WAVES.length}`, lives: state.lives }),
});
