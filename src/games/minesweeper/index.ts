import texts from '../../../generated/texts/minesweeper.js';
import { engineGame } from '../../runtime/engine-game.js';
import { controls, describe, grid } from './controls.js';
import engine, { minesLeft } from './engine.js';
import { findHint } from './hint.js';
import { view } from './view.js';

export default engineGame({
  engine,
  controls,
  grid,
  view,
  texts,
  timed: true,
  legend: [
    [['select'], 'reveal'],
    [['mark'], 'flag'],
    ['rightClick', 'flag'],
    ['onNumber', 'chord'],
  ],
  touchLegend: [
    ['longPress', 'flag'],
    ['tapNumber', 'chord'],
  ],
  sounds: { open: 'tick', flag: 'place', unflag: 'move', explode: 'explode' },
  createUi: () => ({ flagMode: false }),
  hud: (state) => ({ mines: minesLeft(state) }),
  message({ outcome, start, mines }, t) {
    if (outcome === 'lost') return t('exploded');
    if (start !== null && !mines.length) return t('startHere');
  },
  announce: (effect, state, t) =>
    effect.type === 'open' && effect.opened.length > 1
      ? t('opened', { count: effect.opened.length })
      : t(describe(state, effect.type === 'open' ? effect.opened[0] : effect.cell)),
  hint: async (state) => findHint(state),
});
