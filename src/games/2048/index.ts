import texts from '../../../generated/texts/2048.js';
import { engineGame } from '../../runtime/engine-game.js';
import type { Prompt } from '../../runtime/game.js';
import { controls } from './controls.js';
import engine, { SIDE, type Game2048Action } from './engine.js';
import { SHAPE, view } from './view.js';

const GO_ON: Prompt<Game2048Action> = {
  text: 'reached',
  answers: [
    ['goOn', ['continue']],
    ['finish', ['finish']],
  ],
};

export default engineGame({
  engine,
  controls,
  view,
  texts,
  legend: [[['left', 'up', 'down', 'right'], 'slide']],
  touchLegend: [['swipe', 'slide']],
  grid: { shape: () => SHAPE, label: ({ tiles }, cell, t) => `${tiles[cell] || t('empty')}` },
  hud: ({ moves }) => ({ moves }),
  prompt: ({ stage }) => (stage === 'deciding' ? GO_ON : undefined),
  sounds: { slide: 'move', merge: 'collect' },
  announce({ merged, spawned }, { tiles }, t) {
    const made = merged.length ? t('merged', { values: merged.map((cell) => tiles[cell]).join(', ') }) : '';
    return `${made} ${t('spawned', { value: tiles[spawned], row: Math.floor(spawned / SIDE) + 1, column: (spawned % SIDE) + 1 })}`;
  },
});
