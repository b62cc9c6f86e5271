// Fits Gomoku's evaluation and move ordering by self-play, going on from src/games/gomoku/weights.ts and writing it anew.
// See docs/games/gomoku.md.
import { writeFileSync } from 'node:fs';
import { nextFloat, nextInt, pick, seedRandom, shuffle } from '../src/core/random.js';
import { finish } from '../src/core/task.js';
import { Board } from '../src/games/gomoku/board.js';
import * as layout from '../src/games/gomoku/evaluate.js';
import { CELLS, SIZE } from '../src/games/gomoku/lines.js';
import { listCandidates } from '../src/games/gomoku/moves.js';
import { chanceOf, DECIDED, Search } from '../src/games/gomoku/search.js';
import { crossingAt, CROSSINGS, prepareShapes, UNSTOPPABLE } from '../src/games/gomoku/shapes.js';
import fitted from '../src/games/gomoku/weights.js';
import { range } from '../src/games/shared/numbers.js';
import { BLACK, EMPTY, otherColour, WHITE, type Colour, type Stone } from '../src/games/shared/stones.js';

const { nearness, termsOf, WEIGHT_COUNT, WEIGHT_ODDS } = layout;

const GAMES = 900;
const NODES_PER_MOVE = 3000;
const MAX_RANDOM_OPENING = 6;
const PLAIN_NODES = 200;
const MAX_STONES = 90;
/** The share of moves drawn from the most promising few, so that bad positions are learnt too. */
const STRAY_RATE = 0.1;
const STRAY_WIDTH = 12;
/** The share of a position's label that comes from the rest of the game rather than from its own search. */
const HINDSIGHT = 0.7;
const EPOCHS = 4;
const LEARNING_RATE = 0.035;
const OUTPUT = 'src/games/gomoku/weights.ts';

/** Options that compete, each the weights that it adds up and then `END`. The first has `share`, the second the rest. */
interface Lesson {
  terms: Uint16Array;
  share: number;
}
const END = WEIGHT_COUNT;

const random = seedRandom(`${fitted}`);
const list = Float64Array.from(fitted, (weight) => weight / WEIGHT_ODDS);
finish(prepareShapes());
const TERMS = CROSSINGS.map(termsOf);

function addTerms(terms: number[], board: Board, cell: number, tables: number[]): void {
  tables.forEach((table, side) => {
    for (const term of TERMS[crossingAt(board.points[cell * 2 + side])]) terms.push(table + term);
  });
}

/** A win against a loss, which has no terms. */
function positionTerms(board: Board): Uint16Array {
  const terms = [layout.TEMPO, layout.THREATS + board.threatKinds(0)];
  for (let cell = 0; cell < CELLS; cell++)
    addTerms(terms, board, cell, [layout.MOVER_WORTH, layout.WAITER_WORTH]);
  return Uint16Array.from([...terms, END, END]);
}

function moveTerms(board: Board, ranked: number[], [ownLast, last]: number[]): Uint16Array {
  const terms: number[] = [];
  for (const cell of ranked) {
    addTerms(terms, board, cell, [layout.ATTACK, layout.DEFENCE]);
    terms.push(layout.NEAR_LAST + nearness(cell, last), layout.NEAR_OWN_LAST + nearness(cell, ownLast), END);
  }
  return Uint16Array.from(terms);
}

/** A few stones in a square of seven by seven, which may touch the edge. */
function opening(): number[] {
  const corner = nextInt(random, SIZE - 6) * SIZE + nextInt(random, SIZE - 6);
  const square = range(49).map((index) => corner + Math.floor(index / 7) * SIZE + (index % 7));
  return shuffle(random, square).slice(0, 2 + nextInt(random, MAX_RANDOM_OPENING - 1));
}

function playGame(): Lesson[] {
  const played = opening();
  const cells = Array<Stone>(CELLS).fill(EMPTY);
  played.forEach((cell, index) => (cells[cell] = index % 2 ? WHITE : BLACK));
  const lessons: Lesson[] = [];
  const turns = [];
  for (let mover: Colour = played.length % 2 ? WHITE : BLACK; ; mover = otherColour(mover)) {
    const board = finish(Board.from(cells, mover));
    const candidates = listCandidates(board, random);
    const moves = candidates.map((cell) => ({ cell, bonus: 0, score: 0 }));
    finish(new Search(board, NODES_PER_MOVE).deepen(moves));
    const [{ score }] = moves;
    const isQuiet = !board.has(0, UNSTOPPABLE) && !board.has(1, UNSTOPPABLE);
    const strays = isQuiet && nextFloat(random) < STRAY_RATE;
    // The search itself sees a win that is this near, and so never asks the evaluation.
    const isPlain = score > DECIDED && board.nodes < PLAIN_NODES;
    turns.push({
      terms: isQuiet && !isPlain && positionTerms(board),
      chance: chanceOf(score),
      hindsight: strays ? 0 : HINDSIGHT,
    });
    const ranked = moves.map(({ cell }) => cell);
    if (score >= -DECIDED && ranked.length > 1)
      lessons.push({ terms: moveTerms(board, ranked, played.slice(-2)), share: 1 });
    if (Math.abs(score) > DECIDED || played.length === MAX_STONES) break;
    const cell = strays ? pick(random, candidates.slice(0, STRAY_WIDTH)) : ranked[0];
    played.push(cell);
    cells[cell] = mover;
  }
  let share = 1 - turns[turns.length - 1].chance;
  for (const { terms, chance, hindsight } of turns.reverse()) {
    share = hindsight * (1 - share) + (1 - hindsight) * chance;
    if (terms) lessons.push({ terms, share });
  }
  return lessons;
}

/** Logistic regression by gradient descent, in which a weight that is often met takes ever smaller steps. */
function fit(lessons: Lesson[]): void {
  const slopes = new Float64Array(WEIGHT_COUNT);
  const squares = new Float64Array(WEIGHT_COUNT).fill(1);
  const odds = new Float64Array(CELLS);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    const rate = LEARNING_RATE * (1 - epoch / EPOCHS);
    for (const { terms, share } of shuffle(random, lessons)) {
      let total = 0;
      for (let at = 0, option = 0, sum = 0; at < terms.length; at++) {
        if (terms[at] !== END) sum += list[terms[at]];
        else {
          total += odds[option++] = Math.exp(sum);
          sum = 0;
        }
      }
      for (let at = 0, option = 0; at < terms.length; at++) {
        if (terms[at] === END) option++;
        else slopes[terms[at]] += (option > 1 ? 0 : option ? 1 - share : share) - odds[option] / total;
      }
      for (let term = 0; term < WEIGHT_COUNT; term++) {
        if (!slopes[term]) continue;
        list[term] += (rate * slopes[term]) / Math.sqrt((squares[term] += slopes[term] ** 2));
        slopes[term] = 0;
      }
    }
  }
}

const lessons = range(GAMES).flatMap(playGame);
fit(lessons);
console.log(`fitted to ${lessons.length} positions and moves`);
const weights = Array.from(list, (weight) => Math.round(weight * WEIGHT_ODDS));
writeFileSync(
  OUTPUT,
  `// Written by scripts/fit-gomoku.ts; evaluate.ts explains the list.\n// prettier-ignore\nexport default [${weights}];\n`,
);
