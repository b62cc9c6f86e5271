import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { createRound, pick, seedRandom, type RoundRequest } from '../../src/core/index.js';
import { finish } from '../../src/core/task.js';
import { think } from '../../src/games/othello/ai.js';
import { assess } from '../../src/games/othello/analysis.js';
import { createBoards, listMoves } from '../../src/games/othello/bitboard.js';
import engine, {
  chooseMove,
  solve,
  squareName,
  type OthelloEffect,
  type OthelloState,
} from '../../src/games/othello/engine.js';
import { features, findFeatures, mirrorOf } from '../../src/games/othello/features.js';
import { hint } from '../../src/games/othello/hint.js';
import { range } from '../../src/games/shared/numbers.js';
import { BLACK, countStones, EMPTY, WHITE, type Stone } from '../../src/games/shared/stones.js';
import { checkRandomPlay, recordEffects } from '../support/engines.js';
import { referencePath, withReference } from '../support/reference.js';
import { perft, PERFT_COUNTS, readEndgames, START } from './othello-support.js';
import { readStones } from './stones-support.js';

const square = (name: string) => range(64).map(squareName).indexOf(name);
const positionOf = ({ cells, turn }: OthelloState) =>
  `${cells.map((cell) => '-XO'[cell]).join('')} ${'-XO'[turn]}`;

/** Black to move; rows left out are empty. */
function roundAt(drawing: string, request: RoundRequest = {}) {
  const round = createRound(engine, { seed: 1, ...request });
  const drawn = readStones(drawing);
  round.state.cells = range(64).map((cell) => drawn[cell] ?? EMPTY);
  round.state.legal = listMoves(createBoards(round.state.cells, BLACK), 0);
  return round;
}

function playRandomly(seed: number, empties: number): OthelloState {
  const round = createRound(engine, { seed, side: 'friend' });
  const random = seedRandom(`${seed}`);
  while (!round.outcome && countStones(round.state.cells, EMPTY) > empties)
    round.act(['place', pick(random, round.state.legal)]);
  return round.state;
}

/** The rules once more, without bitboards: the cells after a move, if it is legal. */
function plainMove(cells: Stone[], mover: Stone, cell: number): Stone[] | undefined {
  if (cells[cell]) return;
  const flips = range(9).flatMap((direction) => {
    const run = [];
    for (let step = 1; ; step++) {
      const x = (cell % 8) + ((direction % 3) - 1) * step;
      const y = (cell >> 3) + (Math.floor(direction / 3) - 1) * step;
      if (x < 0 || x > 7 || !cells[y * 8 + x]) return [];
      if (cells[y * 8 + x] === mover) return run;
      run.push(y * 8 + x);
    }
  });
  return flips.length
    ? cells.map((stone, other) => (other === cell || flips.includes(other) ? mover : stone))
    : undefined;
}

function plainLead(cells: Stone[], mover: Stone, passed = false): number {
  const other = mover === BLACK ? WHITE : BLACK;
  const leads = range(64).flatMap((cell) => {
    const next = plainMove(cells, mover, cell);
    return next ? [0 - plainLead(next, other)] : [];
  });
  if (leads.length) return Math.max(...leads);
  if (!passed) return 0 - plainLead(cells, other, true);
  const lead = countStones(cells, mover) - countStones(cells, other);
  return lead + Math.sign(lead) * countStones(cells, EMPTY);
}

test('Black opens with one of the four usual moves, and any other is refused', () => {
  const round = createRound(engine, { seed: 1 });
  assert.equal(positionOf(round.state), START);
  assert.deepEqual(round.state.legal.map(squareName), ['d3', 'c4', 'f5', 'e6']);
  assert.equal(round.act(['place', square('a1')]), false);
  assert.equal(round.act(['place', square('d4')]), false);
});

test('a move flips every run that it traps and no other', () => {
  const round = roundAt(`
    X . X . . . . .
    . O O O . . . .
    O O . O O X O .
    . . O . . . . .
    . . . . . . . .
    . . X . . . . .`);
  const effects = recordEffects<OthelloEffect>(round);
  round.act(['place', square('c3')]);
  assert.deepEqual(effects, [
    { type: 'place', cell: square('c3'), colour: BLACK, flips: ['b2', 'c2', 'd3', 'e3'].map(square) },
  ]);
});

test('a side without a move passes, and the pass is reported', () => {
  const round = roundAt(`
    X O . . . . . .
    . . . . . . . .
    X O . . . . . .`);
  const effects = recordEffects<OthelloEffect>(round);
  round.act(['place', square('c1')]);
  assert.deepEqual(effects.at(-1), { type: 'pass', colour: WHITE });
  assert.deepEqual([round.state.turn, round.state.passed, round.outcome], [BLACK, WHITE, null]);
});

test('a win scores by level plus the disc lead, a draw a quarter, and a loss or a friendly game nothing', () => {
  const endOf = (drawing: string, request: RoundRequest) => {
    const round = roundAt(drawing, request);
    round.act(['place', square('c1')]);
    return [round.outcome, round.score];
  };
  assert.deepEqual(endOf('X O .', { difficulty: 'easy' }), ['won', 103]);
  assert.deepEqual(endOf('X O .', { difficulty: 'expert' }), ['won', 803]);
  assert.deepEqual(endOf('X O . . . O O O', { difficulty: 'hard' }), ['drawn', 100]);
  assert.deepEqual(endOf('X O .', { side: 'white' }), ['lost', 0]);
  assert.deepEqual(endOf('X O .', { side: 'friend' }), ['finished', 0]);
});

test('move generation matches the published perft counts', () => {
  assert.deepEqual(
    range(9).map((depth) => perft(depth + 1)),
    PERFT_COUNTS.slice(0, 9),
  );
});

test('random play offers just the moves that the plain rules allow, and its replay verifies', () =>
  checkRandomPlay(engine, {
    difficulties: ['easy', 'normal', 'hard'],
    runs: 6,
    chooseAction: ({ legal }, random) => ['place', pick(random, [...legal, 0])] as const,
    invariant({ cells, turn, legal, outcome }) {
      assert.deepEqual(
        legal,
        range(64).filter((cell) => plainMove(cells, turn, cell)),
      );
      assert.equal(!legal.length, !!outcome);
    },
  }));

test('a position and its mirror images have the same features', () => {
  const { cells } = playRandomly(3, 25);
  const featuresOf = (map: (cell: number) => number) => {
    findFeatures(
      createBoards(
        cells.map((_, cell) => cells[map(cell)]),
        BLACK,
      ),
      0,
      25,
    );
    return [...features].map((feature) => Math.min(feature, mirrorOf(feature))).sort();
  };
  const plain = featuresOf((cell) => cell);
  assert.deepEqual(
    featuresOf((cell) => cell ^ 7),
    plain,
  );
  assert.deepEqual(
    featuresOf((cell) => (cell >> 3) | ((cell & 7) << 3)),
    plain,
  );
});

test('solve agrees with plain minimax, for either side to move', async () => {
  for (const seed of range(8)) {
    const state = playRandomly(seed, 8);
    for (const turn of [BLACK, WHITE] as const) {
      assert.equal((await solve(positionOf({ ...state, turn }))).score, plainLead(state.cells, turn));
    }
  }
});

test('solve gives the published scores and moves', withReference, async () => {
  const endgames = readEndgames(readFileSync(referencePath('othello.txt'), 'utf8')).filter(
    ({ empties }) => empties <= 18,
  );
  assert.ok(endgames.length > 10);
  for (const { position, score, bestMoves } of endgames) {
    const found = await solve(position);
    assert.equal(found.score, score);
    assert.ok(bestMoves.includes(found.move), position);
  }
});

test('a mover with no move passes, and a finished game gives its empty squares to the winner', async () => {
  assert.deepEqual(await solve(`${'X'.repeat(62)}O- O`), { move: 'pass', score: -64 });
  assert.deepEqual(await solve(`XX${'-'.repeat(62)} X`), { move: 'pass', score: 64 });
  assert.equal(await chooseMove(`${'X'.repeat(62)}O- O`), 'pass');
});

test('a position reads the same in any case, on several lines, with dots or with a comment', async () => {
  const position = positionOf(playRandomly(1, 9));
  const typed = `\uFEFF${position.toLowerCase().replaceAll('-', '.').replace(/.{8}/g, '$&\r\n')}; from a book`;
  assert.deepEqual(await solve(typed), await solve(position));
});

test('malformed input is rejected with its cause', async () => {
  await assert.rejects(solve(7 as never), /must be text/);
  await assert.rejects(solve(START.slice(0, 64)), /side to move, but has 64 marks/);
  await assert.rejects(solve(START.replace('O', '?')), /holds "\?"/);
  await assert.rejects(solve(`${START.slice(0, 64)} -`), /must be X or O/);
  await assert.rejects(solve('-'.repeat(5000)), /longer than 1000/);
  await assert.rejects(solve(START), /60 empty squares/);
  await assert.rejects(chooseMove(START, { difficulty: 'grandmaster' }), /"grandmaster" is not one of/);
});

test('a long solve stops when its signal aborts', async () => {
  await assert.rejects(solve(positionOf(playRandomly(2, 30)), { signal: AbortSignal.timeout(20) }), {
    name: 'TimeoutError',
  });
});

test('easy takes a corner before a longer run, and keeps off the square beside one', () => {
  const easyMove = (drawing: string) => squareName(finish(think(roundAt(drawing).state, 'easy'))[1]);
  assert.equal(easyMove('.OX..... ........ ........ .XOOOO..'), 'a1');
  assert.equal(easyMove('........ ..OOOX.. ........ ...XO...'), 'f4');
});

test('expert plays an endgame perfectly', async () => {
  const state = playRandomly(5, 14);
  const { score } = await solve(positionOf(state));
  const cells = plainMove(
    state.cells,
    state.turn,
    square(await chooseMove(positionOf(state), { difficulty: 'expert' })),
  )!;
  assert.equal(
    (await solve(positionOf({ ...state, cells, turn: state.turn === BLACK ? WHITE : BLACK }))).score,
    0 - score,
  );
});

test('a hint names a legal move and the discs that it flips', async () => {
  const { state } = roundAt('X O .');
  assert.deepEqual(await hint(state), { text: 'hint.only', values: { square: 'c1' }, cell: 2, because: [1] });
});

test('an assessment never rates a move above the best, and near the end agrees with solve', async () => {
  const round = createRound(engine, { seed: 3, side: 'friend' });
  const random = seedRandom('assessed');
  assert.throws(() => finish(assess(round.state, 0)), /cell 0 is not a legal move/);
  let mistakes = 0;
  while (!round.outcome) {
    const { state } = round;
    const move = pick(random, state.legal);
    const { best, chance, moveChance } = finish(assess(state, move, 20_000));
    assert.ok(state.legal.includes(best) && moveChance >= 0 && moveChance <= chance && chance <= 1);
    if (best === move) assert.equal(moveChance, chance);
    if (chance - moveChance > 0.2) mistakes++;
    if (countStones(state.cells, EMPTY) <= 8)
      assert.equal(chance, (Math.sign((await solve(positionOf(state))).score) + 1) / 2);
    round.act(['place', move]);
  }
  assert.ok(mistakes > 3, `random play made ${mistakes} mistakes`);
});
