import texts from '../../../generated/texts/hop.js';
import { engineGame } from '../../runtime/engine-game.js';
import { controls, type HopUi } from './controls.js';
import engine from './engine.js';
import { view } from './view.js';

export default engineGame({
  engine,
  controls,
  view,
  texts,
  legend: [
    [['charge'], 'charge'],
    ['mouse', 'charge'],
  ],
  touchLegend: [['hold', 'jump']],
  createUi: (): HopUi => ({ holder: null }),
  hud: ({ hops }) => ({ hops }),
  summary: ({ hops, bullseyes }, t) => (hops ? t('bullseyes', { hops, bullseyes }) : undefined),
  sounds: { charge: 'move', full: 'tick', jump: 'jump', land: 'place', bullseye: 'clear', fall: 'wrong' },
});
