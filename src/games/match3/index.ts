import { runSliced } from '../../core/scheduler.js';
import { engineGame } from '../../runtime/engine-game.js';
import { aimOf, controls, describeCell, grid } from './controls.js';
import engine, { groupAt, targetOf } from './engine.js';
import { texts } from './texts.js';
import { view } from './view.js';

export default engineGame({
  engine,
  controls,
  grid,
  view,
  texts,
  chinese: () => import('./chinese.js'),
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
  hint: async (state, signal) => runSliced((await import('./hint.js')).findHint(state), signal),
});
