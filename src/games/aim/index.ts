import texts from '../../../generated/texts/aim.js';
import { TICKS_PER_SECOND } from '../../core/engine.js';
import { engineGame } from '../../runtime/engine-game.js';
import { formatPercent } from '../../runtime/formats.js';
import { controls, createUi } from './controls.js';
import engine, { accuracy } from './engine.js';
import { view } from './view.js';

export default engineGame({
  engine,
  controls,
  view,
  texts,
  createUi,
  legend: [
    ['click', 'capture'],
    ['drag', 'look'],
    [['left', 'up', 'down', 'right'], 'look'],
    [['fire'], 'fire'],
  ],
  touchLegend: [
    ['drag', 'look'],
    ['tap', 'fire'],
  ],
  hud: (state, t) => ({
    time: Math.ceil(state.ticksLeft / TICKS_PER_SECOND),
    accuracy: formatPercent(t, accuracy(state) / 100),
  }),
  summary: (state, t) => t('summary', { accuracy: accuracy(state), hits: state.hits, shots: state.shots }),
  sounds: { hit: 'collect', miss: 'shoot' },
});
