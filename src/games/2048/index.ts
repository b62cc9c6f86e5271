import texts from '../../../generated/texts/2048.js';
import { engineGame } from '../../runtime/engine-game.js';
import type { EngineGame, Prompt } from '../../runtime/game.js';
import { controls } from './controls.js';
import engine, { CLASSIC_BOARD } from './engine.js';
import type { Board, Game2048Action, Game2048Effect, Game2048State } from './engine.js';
import { shapeOf, viewOf } from './view.js';

type Game = EngineGame<Game2048State, Game2048Action, Game2048Effect>;

export function gameOn({ side, winningTile }: Board): Omit<Game, 'engine'> {
  const shape = shapeOf(side);
  const goOn: Prompt<Game2048Action> = {
    text: 'reached',
    values: { tile: `${winningTile}` },
    answers: [
      ['goOn', ['continue']],
      ['finish', ['finish']],
    ],
  };
  return {
    controls,
    view: viewOf(side),
    legend: [[['left', 'up', 'down', 'right'], 'slide']],
    touchLegend: [['swipe', 'slide']],
    grid: { shape: () => shape, label: ({ tiles }, cell, t) => `${tiles[cell] || t('empty')}` },
    hud: ({ moves }) => ({ moves }),
    prompt: ({ stage }) => (stage === 'deciding' ? goOn : undefined),
    sounds: { slide: 'move', merge: 'collect' },
    announce({ merged, spawned }, { tiles }, t) {
      const made = merged.length ? t('merged', { values: merged.map((cell) => tiles[cell]) }) : '';
      const arrivals = spawned.map((cell) =>
        t('spawned', {
          value: `${tiles[cell]}`,
          row: Math.floor(cell / side) + 1,
          column: (cell % side) + 1,
        }),
      );
      return [made, ...arrivals].join(' ');
    },
  };
}

export default engineGame({ ...gameOn(CLASSIC_BOARD), engine, texts });
