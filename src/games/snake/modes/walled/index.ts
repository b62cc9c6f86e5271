import wording from '../../../../../generated/texts/snake.walled.js';
import { engineGame } from '../../../../runtime/engine-game.js';
import type { SnakeAction } from '../../engine.js';
import { steering } from '../../index.js';
import { mazes, walls, type MazesEffect, type MazesState } from './engine.js';
import { HEDGES } from './layouts.js';
import { mazesView, wallsView } from './view.js';

export default [
  engineGame({
    ...steering,
    ...wording,
    engine: walls,
    view: wallsView,
    hud: ({ body }) => ({ length: body.length }),
    sounds: { eat: 'collect', crash: 'hit', stone: 'place' },
  }),
  engineGame<MazesState, SnakeAction, MazesEffect>({
    ...steering,
    ...wording,
    engine: mazes,
    view: mazesView,
    levels: { finished: ({ stars }) => stars },
    hud: ({ applesLeft, lives, level }) => ({ 'mazes.apples': applesLeft, lives, level }),
    summary: ({ level }, t) => t('levelOf', { level, count: HEDGES.length }),
    sounds: { eat: 'collect', crash: 'hit', finish: 'power' },
    announce({ type }, { lives }, t) {
      if (type !== 'eat') return type === 'crash' ? `${t('lives')} ${lives}` : t('mazes.through');
    },
  }),
];
