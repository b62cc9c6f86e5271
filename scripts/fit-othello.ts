// Fits Othello's evaluation by self-play, starting from no knowledge, and writes src/games/othello/weights.ts.
// It is seeded, so every run writes the same file. See docs/games/othello.md.
import { writeFileSync } from 'node:fs';
import { nextFloat, nextInt, pick, seedRandom, shuffle } from '../src/core/random.js';
import { finish } from '../src/core/task.js';
import {
  countEmpties,
  createBoards,
  finalLead,
  listMoves,
  pass,
  play,
  PLY,
} from '../src/games/othello/bitboard.js';
import {
  BLEND_STEPS,
  DISC,
  MAX_WEIGHT,
  openingShare,
  unpackWeights,
  ZERO_CODE,
  type Weights,
} from '../src/games/othello/evaluate.js';
import { FEATURE_COUNT, features, findFeatures, mirrorOf } from '../src/games/othello/features.js';
import { Search } from '../src/games/othello/search.js';

/** Each generation plays with the weights fitted to the games before it. */
const GENERATIONS = [
  { games: 4000, depth: 1, exactEmpties: 8 },
  { games: 6000, depth: 1, exactEmpties: 9 },
  { games: 8000, depth: 2, exactEmpties: 10 },
  { games: 14000, depth: 2, exactEmpties: 10 },
  { games: 20000, depth: 3, exactEmpties: 11 },
  { games: 24000, depth: 3, exactEmpties: 11 },
];
const GENERATIONS_KEPT = 3;
const MAX_RANDOM_OPENING = 12;
/** The share of later moves played at random, so that bad positions are learnt too. */
const BLUNDER_RATE = 0.06;
/** The share of a position's label that comes from the rest of the game rather than from its own search. */
const HINDSIGHT = 0.85;
const MIN_EMPTIES = 6;
const EPOCHS = 10;
const LEARNING_RATE = 0.006;
/** Stored weights count half discs. */
const STEPS_PER_DISC = DISC / BLEND_STEPS;
const OUTPUT = 'src/games/othello/weights.ts';

const SAMPLE = features.length + 2;
const random = seedRandom('othello');
const canonical = Int32Array.from({ length: FEATURE_COUNT }, (_, feature) =>
  Math.min(feature, mirrorOf(feature)),
);
const start = Array.from({ length: 64 }, (_, square) => ({ 27: 2, 28: 1, 35: 1, 36: 2 })[square] ?? 0);

/** Returns rows of features, each followed by the opening share and the label in discs. */
function playGame(weights: Weights, depth: number, exactEmpties: number): number[][] {
  const boards = createBoards(start, 1);
  const search = new Search(boards, weights, 11);
  const opening = 2 + nextInt(random, MAX_RANDOM_OPENING);
  const turns = [];
  let side = 1;
  for (let passes = 0; passes < 2; side = -side) {
    const empties = countEmpties(boards, 0);
    const moves = shuffle(random, listMoves(boards, 0)).map((square) => ({ square, bonus: 0, score: 0 }));
    passes = moves.length ? 0 : passes + 1;
    if (passes) pass(boards, 0);
    else {
      const exact = empties <= exactEmpties;
      finish(search.rank(moves, empties, exact ? empties : depth));
      const strays = 60 - empties < opening || nextFloat(random) < BLUNDER_RATE;
      findFeatures(boards, 0, empties);
      const row = [...features].map((feature) => canonical[feature]);
      row.push(openingShare(empties) / BLEND_STEPS);
      turns.push({
        row,
        side,
        lead: (side * moves[0].score) / DISC,
        hindsight: strays || exact ? 0 : HINDSIGHT,
      });
      if (empties <= MIN_EMPTIES) break;
      play(boards, 0, (strays ? pick(random, moves) : moves[0]).square);
    }
    boards.copyWithin(0, PLY, 2 * PLY);
  }
  let blackLead = side * finalLead(boards, 0, countEmpties(boards, 0));
  return turns.reverse().map(({ row, side, lead, hindsight }) => {
    blackLead = hindsight * blackLead + (1 - hindsight) * lead;
    return [...row, side * blackLead];
  });
}

/** Least squares by gradient descent. It starts from zero, so rare patterns stay there and compress well. */
function fit(batches: Float32Array[]): string {
  const opening = new Float64Array(FEATURE_COUNT);
  const ending = new Float64Array(FEATURE_COUNT);
  const rows = batches.flatMap((batch, index) =>
    Array.from({ length: batch.length / SAMPLE }, (_, row) => row * GENERATIONS_KEPT + index),
  );
  let squares = 0;
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    const rate = LEARNING_RATE * (1 - epoch / EPOCHS) ** 2;
    squares = 0;
    for (const row of shuffle(random, rows)) {
      const batch = batches[row % GENERATIONS_KEPT];
      const first = Math.floor(row / GENERATIONS_KEPT) * SAMPLE;
      const end = first + features.length;
      const share = batch[end];
      let error = batch[end + 1];
      for (let at = first; at < end; at++)
        error -= share * opening[batch[at]] + (1 - share) * ending[batch[at]];
      for (let at = first; at < end; at++) {
        opening[batch[at]] += rate * error * share;
        ending[batch[at]] += rate * error * (1 - share);
      }
      squares += error * error;
    }
  }
  console.log(
    `${rows.length} positions, training error ${Math.sqrt(squares / rows.length).toFixed(2)} discs`,
  );
  return pack(opening) + pack(ending);
}

const pack = (weights: Float64Array): string =>
  [...weights]
    .filter((_, feature) => canonical[feature] === feature)
    .map((weight) => Math.max(-MAX_WEIGHT, Math.min(MAX_WEIGHT, Math.round(weight * STEPS_PER_DISC))))
    .map((weight) => String.fromCharCode(ZERO_CODE + weight))
    .join('');

let text = pack(new Float64Array(FEATURE_COUNT)).repeat(2);
const batches: Float32Array[] = [];
for (const { games, depth, exactEmpties } of GENERATIONS) {
  const weights = finish(unpackWeights(text));
  const batch = new Float32Array(games * 60 * SAMPLE);
  let length = 0;
  for (let game = 0; game < games; game++) {
    for (const row of playGame(weights, depth, exactEmpties)) {
      batch.set(row, length);
      length += SAMPLE;
    }
  }
  batches.push(batch.subarray(0, length));
  text = fit(batches.slice(-GENERATIONS_KEPT));
  writeFileSync(
    OUTPUT,
    `// Written by scripts/fit-othello.ts; evaluate.ts explains the format.\nexport default '${text.replaceAll('\\', '\\\\')}';\n`,
  );
}
