import wording from '../../../../../generated/texts/breakout.arcade.js';
import { engineGame } from '../../../../runtime/engine-game.js';
import { paddling } from '../../index.js';
import engine from './engine.js';
import type { ArcadeState } from './state.js';
import { isPower, view } from './view.js';
import { LEVELS } from './walls.js';

export default engineGame({
  ...paddling,
  ...wording,
  engine,
  view,
  levels: { finished: ({ stars }: ArcadeState) => stars },
  summary: ({ level }, t) => t('levelOf', { level, count: LEVELS }),
  announce: (effect, state, t) =>
    isPower(effect.type) ? t(`arcade.${effect.type}`) : paddling.announce(effect, state, t),
  sounds: {
    ...paddling.sounds,
    dent: 'hit',
    steel: 'tick',
    blast: 'explode',
    shot: 'shoot',
    balls: 'power',
    wide: 'power',
    laser: 'power',
    catch: 'power',
    life: 'power',
  },
});
