import texts from '../../../generated/texts/othello.js';
import { engineGame } from '../../runtime/engine-game.js';
import { withReview } from '../shared/review/review.js';
import {
  BLACK,
  countStones,
  describeTurn,
  seenBy,
  STONE_LEGENDS,
  STONE_NAMES,
  WHITE,
} from '../shared/stones.js';
import { assess } from './analysis.js';
import { grid } from './controls.js';
import engine, { squareName, type OthelloState } from './engine.js';
import { hint } from './hint.js';
import { view } from './view.js';

const countDiscs = ({ cells }: OthelloState) => ({
  black: countStones(cells, BLACK),
  white: countStones(cells, WHITE),
});

const game = engineGame({
  ...STONE_LEGENDS,
  engine,
  controls: {},
  grid,
  view,
  texts,
  hud: ({ computer, score }) => ({ score: computer ? score : null }),
  sounds: { place: 'place', pass: 'wrong' },
  hint,
  seenBy,
  message(state, t) {
    if (state.outcome) {
      const [least, most] = Object.values(countDiscs(state)).sort((one, other) => one - other);
      return t(state.winner ? 'winner' : 'tie', { colour: t(STONE_NAMES[state.winner]), most, least });
    }
    const turn = describeTurn(state, t);
    return state.passed ? t('afterPass', { colour: t(STONE_NAMES[state.passed]), turn }) : turn;
  },
  announce: (effect, state, t) =>
    effect.type === 'place'
      ? t('played', {
          colour: t(STONE_NAMES[effect.colour]),
          square: squareName(effect.cell),
          count: effect.flips.length,
          ...countDiscs(state),
        })
      : undefined,
});

export default withReview(game, assess, squareName);
