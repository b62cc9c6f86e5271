import wording from '../../../../../generated/texts/tanks.war.js';
import { engineGame } from '../../../../runtime/engine-game.js';
import { formatList } from '../../../../runtime/formats.js';
import type { EngineGame } from '../../../../runtime/game.js';
import { fighting } from '../../index.js';
import type { TanksAction } from '../../state.js';
import { campaign, survival } from './engine.js';
import { MAP_COUNT } from './maps.js';
import type { WarEffect, WarState } from './state.js';
import { view } from './view.js';

const war: Omit<EngineGame<WarState, TanksAction, WarEffect>, 'engine'> = {
  ...fighting,
  ...wording,
  view,
  sounds: { ...fighting.sounds, alarm: 'wrong', depot: 'clear', upgrade: 'power' },
  announce(effect, state, t) {
    if (effect.type === 'alarm') return t('war.alarm');
    if (effect.type === 'upgrade') return t(`war.${effect.upgrade}`);
    if (effect.type !== 'depot') return fighting.announce(effect, state, t);
    const offers = state.offers.map(({ upgrade }) => t(`war.${upgrade}`));
    return `${t('war.choose')}: ${formatList(t, offers)}`;
  },
};

const forces = ({ lives, enemies, reserve }: WarState) => ({
  lives,
  'war.enemies': enemies.length + reserve.length,
});

export default [
  engineGame({
    ...war,
    engine: campaign,
    levels: { finished: ({ stars }) => stars },
    hud: (state) => ({ ...forces(state), level: state.wave }),
    summary: ({ wave, base }, t) => t(base ? 'levelOf' : 'war.baseLost', { level: wave, count: MAP_COUNT }),
  }),
  engineGame({
    ...war,
    engine: survival,
    hud: (state) => ({ ...forces(state), wave: state.wave }),
    summary: ({ wave }, t) => t('war.reached', { wave }),
  }),
];
