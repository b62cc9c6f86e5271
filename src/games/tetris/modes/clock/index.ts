import wording from '../../../../../generated/texts/tetris.clock.js';
import { TICKS_PER_SECOND } from '../../../../core/engine.js';
import { engineGame } from '../../../../runtime/engine-game.js';
import { formatDecimal } from '../../../../runtime/formats.js';
import type { EngineGame } from '../../../../runtime/game.js';
import { levelOf, type TetrisAction } from '../../engine.js';
import { game as usual } from '../../index.js';
import { attack, dig, sprint, type ClockEffect, type ClockState } from './engine.js';
import { clockOf, LINES_IN_TIME, POINTS_IN_TIME, viewOf } from './view.js';

type Game = Omit<EngineGame<ClockState, TetrisAction, ClockEffect>, 'engine'>;

const { controls, legend, touchLegend, sounds } = usual;

const race: Game = {
  ...wording,
  controls,
  legend,
  touchLegend,
  view: viewOf(LINES_IN_TIME),
  sounds: { ...sounds, split: 'collect', countdown: 'bounce' },
  splits: ({ splits }) => splits,
  hud: ({ left }) => ({ 'clock.left': left }),
  summary({ spawned, held, splits, left }, t) {
    if (left) return t('clock.short', { count: left });
    // The piece on show, and one that is held, were never placed.
    const pieces = spawned - (held ? 2 : 1);
    const rate = (pieces * TICKS_PER_SECOND) / (splits.at(-1) || 1);
    return t('clock.pace', { pieces, rate: formatDecimal(t, rate, 2) });
  },
  announce(effect, state, t) {
    if (effect.type === 'split') return `${t('clock.left')} ${state.left}`;
    return effect.type === 'countdown' ? `${state.left}` : usual.announce!(effect, state, t);
  },
};

const againstTheClock: Game = {
  ...race,
  view: viewOf(POINTS_IN_TIME),
  hud: (state) => ({ time: clockOf(state.left), level: levelOf(state) }),
  summary: ({ lines }, t) => `${t('lines')} ${lines}`,
};

export default [
  engineGame({ ...race, engine: sprint }),
  engineGame({ ...againstTheClock, engine: attack }),
  engineGame<ClockState, TetrisAction, ClockEffect>({ ...race, engine: dig }),
];
