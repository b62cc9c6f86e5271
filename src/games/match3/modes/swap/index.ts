import wording from '../../../../../generated/texts/match3.swap.js';
import { engineGame } from '../../../../runtime/engine-game.js';
import type { Translate } from '../../../../runtime/language.js';
import { columnOf, rowOf, type Board } from './board.js';
import { controls, grid, type SwapUi } from './controls.js';
import engine, { movesFor } from './engine.js';
import { withFinale } from './finale.js';
import { bestSwap } from './hint.js';
import { view } from './view.js';

const goalsLeft = ({ goals }: Board, t: Translate): string =>
  Object.entries(goals)
    .filter(([, left]) => left)
    .map(([goal, left]) => `${t(goal.startsWith('gem.') ? goal : `swap.${goal}`)} ×${left}`)
    .join(' · ');

const game = engineGame({
  ...wording,
  engine,
  controls,
  grid,
  view,
  legend: [
    ['drag', 'swap.swap'],
    [['select'], 'swap.choose'],
    [['push.up', 'push.left', 'push.down', 'push.right'], 'swap.swap'],
  ],
  touchLegend: [
    ['swipe', 'swap.swap'],
    ['tap', 'swap.choose'],
  ],
  sounds: { match: 'collect', cascade: 'clear', blast: 'explode', shuffle: 'jump', level: 'power' },
  levels: { finished: ({ stars }) => stars },
  createUi: (): SwapUi => ({ chosen: -1, grabbed: -1 }),
  hud: ({ level }) => ({ level }),
  message({ board, outcome, level, extraMoves, movesLeft }, t, { chosen, refused }) {
    if (outcome) return outcome === 'won' ? t('swap.won') : t('swap.lost', { goals: goalsLeft(board, t) });
    if (refused) return t('swap.refused');
    if (chosen >= 0) return t('swap.chosen');
    // The goals are otherwise only in the picture, which a screen reader cannot see.
    if (movesLeft === movesFor(level, extraMoves))
      return t('swap.left', { moves: movesLeft, goals: goalsLeft(board, t) });
    return t(`swap.how.${['key', 'rock', 'ice'].find((goal) => board.goals[goal]) ?? 'gems'}`);
  },
  announce({ type }, { board, level, movesLeft, outcome }, t) {
    if (outcome) return;
    if (type === 'level') return t('levelUp', { level });
    const left = t('swap.left', { moves: movesLeft, goals: goalsLeft(board, t) });
    return type === 'shuffle' ? `${t('swap.shuffled')} · ${left}` : left;
  },
  hint({ board }) {
    const [cell, other] = bestSwap(board);
    const values = { row: rowOf(other) + 1, column: columnOf(other) + 1 };
    return Promise.resolve({ text: 'swap.hint', values, cell, because: [other] });
  },
});

export default withFinale(game);
