import texts from '../../../generated/texts/match3.js';
import { runSliced } from '../../core/scheduler.js';
import { engineGame } from '../../runtime/engine-game.js';
import { aimOf, controls, describeCell, grid } from './controls.js';
import engine, { groupAt, targetOf } from './engine.js';
import { findHint } from './hint.js';
import { view } from './view.js';

export default engineGame({
  engine,
  controls,
  grid,
  view,
  texts,
  legend: [
    ['click', 'clear'],
    [['left', 'up', 'down', 'right'], 'move'],
    [['select'], 'clear'],
  ],
  touchLegend: [
    ['tap', 'clear'],
    ['longPress', 'preview'],
  ],
  sounds: { clear: 'collect', level: 'power' },
  createUi: () => ({ pressed: -1 }),
  hud: ({ level }) => ({ level }),
  message(state, t, ui) {
    const points = targetOf(state.level) - state.points;
    // With the keys, the cursor's own label has already named the group.
    if (!state.outcome && !ui.byKeys && groupAt(state.board, aimOf(ui)).length > 1)
      return describeCell(state, aimOf(ui), t);
    if (points > 0) return t(state.outcome === 'lost' ? 'stuck' : 'toGo', { points });
  },
  announce: ({ type }, { level }, t) => (type === 'level' ? t('levelUp', { level }) : undefined),
  hint: (state, signal) => runSliced(findHint(state), signal),
});
