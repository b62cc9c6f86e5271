import texts from '../../../generated/texts/tetris.js';
import { engineGame } from '../../runtime/engine-game.js';
import type { EngineGame } from '../../runtime/game.js';
import { controls } from './controls.js';
import engine, { levelOf, type TetrisAction, type TetrisEffect, type TetrisState } from './engine.js';
import { view } from './view.js';
import { describeAward } from './scoring.js';

export const game: EngineGame<TetrisState, TetrisAction, TetrisEffect> = {
  engine,
  controls,
  view,
  texts,
  legend: [
    [['left', 'right'], 'move'],
    [['rotate', 'rotateLeft'], 'rotate'],
    [['down'], 'softDrop'],
    [['drop'], 'drop'],
    [['hold'], 'hold'],
  ],
  touchLegend: [
    ['drag', 'move'],
    ['tap', 'rotate'],
    ['flickDown', 'drop'],
  ],
  hud: (state) => ({ level: levelOf(state), lines: state.lines }),
  sounds: {
    move: 'move',
    rotate: 'tick',
    hold: 'jump',
    lock: 'place',
    clear: 'clear',
    feat: 'power',
    level: 'collect',
  },
  announce(effect, state, t) {
    if (effect.type === 'level') return t('levelUp', { level: levelOf(state) });
    if ('piece' in effect) return describeAward(effect, t).join(' ');
  },
};

export default engineGame(game);
