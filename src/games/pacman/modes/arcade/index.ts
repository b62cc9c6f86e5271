import wording from '../../../../../generated/texts/pacman.arcade.js';
import { engineGame } from '../../../../runtime/engine-game.js';
import { chasing } from '../../index.js';
import engine, { LEVELS, type ArcadeState } from './engine.js';
import { view } from './view.js';

export default engineGame({
  ...chasing,
  ...wording,
  engine,
  view,
  levels: { finished: ({ stars }: ArcadeState) => stars },
  summary: ({ level }, t) => t('levelOf', { level, count: LEVELS }),
  announce(effect, state, t) {
    if (effect.type === 'ripe') return t('arcade.fruit');
    if (effect.type === 'life') return t('arcade.life');
    if (!state.outcome) return chasing.announce(effect, state, t);
  },
  sounds: { ...chasing.sounds, ripe: 'jump', fruit: 'collect', life: 'win' },
});
