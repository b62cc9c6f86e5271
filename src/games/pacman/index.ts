import texts from '../../../generated/texts/pacman.js';
import type { Effect } from '../../core/engine.js';
import { engineGame } from '../../runtime/engine-game.js';
import type { EngineGame } from '../../runtime/game.js';
import { controls } from './controls.js';
import engine, { type PacmanAction, type PacmanState } from './engine.js';
import { view } from './view.js';

/** What every mode has in common. */
export const chasing = {
  controls,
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
} satisfies Partial<EngineGame<PacmanState, PacmanAction, Effect>>;

export default engineGame({ ...chasing, engine, view, texts });
