import texts from '../../../generated/texts/breakout.js';
import type { Effect } from '../../core/engine.js';
import { engineGame } from '../../runtime/engine-game.js';
import type { EngineGame } from '../../runtime/game.js';
import { controls, type BreakoutUi } from './controls.js';
import type { BreakoutAction, Court } from './court.js';
import engine from './engine.js';
import { view } from './view.js';

/** What every mode has in common. */
export const paddling = {
  controls,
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
} satisfies Partial<EngineGame<Court, BreakoutAction, Effect, BreakoutUi>>;

export default engineGame({ ...paddling, engine, view, texts });
