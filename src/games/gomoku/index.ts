import texts from '../../../generated/texts/gomoku.js';
import { engineGame } from '../../runtime/engine-game.js';
import { withReview } from '../shared/review/review.js';
import { describeTurn, seenBy, STONE_LEGENDS, STONE_NAMES } from '../shared/stones.js';
import { assess } from './analysis.js';
import { grid } from './controls.js';
import engine, { SIZE } from './engine.js';
import { hint } from './hint.js';
import { view } from './view.js';

const game = engineGame({
  ...STONE_LEGENDS,
  engine,
  controls: {},
  grid,
  view,
  texts,
  hud: ({ computer, score }) => ({ score: computer ? score : null }),
  sounds: { place: 'place' },
  hint,
  seenBy,
  message(state, t) {
    if (!state.outcome) return describeTurn(state, t);
    return state.winner
      ? t('winner', { colour: t(STONE_NAMES[state.winner]), count: state.rows[0].length })
      : t('tie');
  },
  announce: ({ cell, colour }, _, t) =>
    t('played', {
      colour: t(STONE_NAMES[colour]),
      row: Math.floor(cell / SIZE) + 1,
      column: (cell % SIZE) + 1,
    }),
});

export default withReview(game, assess, (cell, t) =>
  t('point', { row: Math.floor(cell / SIZE) + 1, column: (cell % SIZE) + 1 }),
);
