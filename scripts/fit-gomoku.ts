// Fits Gomoku's evaluation and move ordering to games that the present weights play against themselves, and writes
// src/games/gomoku/weights.ts anew. See docs/games/gomoku.md.
import { writeFileSync } from 'node:fs';
import { nextFloat, nextInt, pick, seedRandom, shuffle } from '../src/core/random.js';
import { finish } from '../src/core/task.js';
import { Board, type Side } from '../src/games/gomoku/board.js';
import * as layout from '../src/games/gomoku/evaluate.js';
import { CELLS, SIZE } from '../src/games/gomoku/lines.js';
import { listCandidates, listMoves } from '../src/games/gomoku/moves.js';
import { chanceOf, DECIDED, Search, WIN } from '../src/games/gomoku/search.js';
import { crossingAt, CROSSINGS, prepareShapes, UNSTOPPABLE } from '../src/games/gomoku/shapes.js';
import fitted from '../src/games/gomoku/weights.js';
import { range } from '../src/games/shared/numbers.js';
import { BLACK, EMPTY, WHITE, type Stone } from '../src/games/shared/stones.js';
import { fitChoices, fitNetwork, type Choice, type Example } from './lib/fitting.js';

const { nearness, INPUTS, MOVE_TERMS, WEIGHT_ODDS } = layout;

const GAMES = 20_000;
const NODES_PER_MOVE = 3000;
const ROOT_WIDTH = 20;
const MAX_RANDOM_OPENING = 6;
const MAX_STONES = 80;
/** The search sees a win within this many stones at a glance, and so never asks the evaluation. */
const PLAIN_STONES = 5;
/** The share of moves drawn from the most promising few, so that bad positions are learnt too. A leader strays more. */
const STRAY_RATE = 0.04;
const LEADER_STRAY_RATE = 0.25;
const STRAY_WIDTH = 12;
/** The share of a position's label that comes from the rest of the game rather than from its own search. */
const HINDSIGHT = 0.7;
const OUTPUT = 'src/games/gomoku/weights.ts';

interface Game {
  opening: number[];
  turns: { played: number; best: number; score: number }[];
}

const random = seedRandom(`${fitted.network}`);
finish(prepareShapes());
const TERMS = CROSSINGS.map(layout.termsOf);
const termsAt = (board: Board, cell: number, side: Side) => TERMS[crossingAt(board.points[cell * 2 + side])];
const colourOf = (move: number) => (move % 2 ? WHITE : BLACK);

/** A few stones in a square of seven by seven: the middle one, or any. */
function anyOpening(): number[] {
  const corner = nextInt(random, 2)
    ? 4 * SIZE + 4
    : nextInt(random, SIZE - 6) * SIZE + nextInt(random, SIZE - 6);
  const square = range(49).map((index) => corner + Math.floor(index / 7) * SIZE + (index % 7));
  return shuffle(random, square).slice(0, 2 + nextInt(random, MAX_RANDOM_OPENING - 1));
}

function playGame(): Game {
  const game: Game = { opening: anyOpening(), turns: [] };
  const cells = Array<Stone>(CELLS).fill(EMPTY);
  game.opening.forEach((cell, move) => (cells[cell] = colourOf(move)));
  for (let move = game.opening.length; move < MAX_STONES; move++) {
    const board = finish(Board.from(cells, colourOf(move)));
    const candidates = listCandidates(board, random);
    const moves = candidates.slice(0, ROOT_WIDTH).map((cell) => ({ cell, bonus: 0, score: 0 }));
    finish(new Search(board, NODES_PER_MOVE).deepen(moves));
    const [{ cell: best, score }] = moves;
    const isFree = !board.has(1, UNSTOPPABLE) && Math.abs(score) < DECIDED;
    const strays = isFree && nextFloat(random) < (score > layout.ODDS ? LEADER_STRAY_RATE : STRAY_RATE);
    const played = strays ? pick(random, candidates.slice(0, STRAY_WIDTH)) : best;
    game.turns.push({ played, best, score });
    if (score > DECIDED) break;
    cells[played] = colourOf(move);
  }
  return game;
}

/** The board before each turn of a game, and the side to move. */
function* replay({ opening, turns }: Game, weights: layout.Weights) {
  const board = new Board(weights);
  opening.forEach((cell, move) => board.place(cell, move % 2));
  for (const [index, turn] of turns.entries()) {
    const side = board.stones % 2;
    yield { board, side, index, ...turn };
    board.place(turn.played, side);
  }
}

/** By turn, the mover's chance as the rest of the game shows it. */
function chancesOf({ turns }: Game): number[] {
  let chance = 1 - chanceOf(turns[turns.length - 1].score);
  return turns
    .toReversed()
    .map(({ played, best, score }) => {
      const hindsight = played === best ? HINDSIGHT : 0;
      return (chance = hindsight * (1 - chance) + (1 - hindsight) * chanceOf(score));
    })
    .reverse();
}

function* listExamples(game: Game, weights: layout.Weights): Generator<Example> {
  const chances = chancesOf(game);
  for (const { board, side, index, score } of replay(game, weights)) {
    if (board.has(0, UNSTOPPABLE) || board.has(1, UNSTOPPABLE)) continue;
    if (WIN - score - board.stones <= PLAIN_STONES) continue;
    const inputs = new Uint16Array(INPUTS);
    for (const input of layout.inputsOf(board.threatKinds(side))) inputs[input] = 1;
    for (let cell = 0; cell < CELLS; cell++) {
      for (const term of termsAt(board, cell, side)) inputs[layout.MOVER_SHAPES + term]++;
      for (const term of termsAt(board, cell, 1 - side)) inputs[layout.WAITER_SHAPES + term]++;
    }
    yield { inputs, chance: chances[index] };
  }
}

function* listChoices(game: Game, weights: layout.Weights): Generator<Choice & { mood: number }> {
  const moves = new Int32Array(CELLS);
  for (const { board, side, best, score } of replay(game, weights)) {
    const cells = moves.subarray(0, listMoves(board, side, moves, 0)).map((move) => move & 255);
    if (score < -DECIDED || cells.length < 2 || !cells.includes(best) || board.has(side, UNSTOPPABLE))
      continue;
    const terms: number[] = [];
    for (const cell of cells) {
      for (const term of termsAt(board, cell, side)) terms.push(layout.ATTACK + term);
      for (const term of termsAt(board, cell, 1 - side)) terms.push(layout.DEFENCE + term);
      terms.push(layout.NEAR_LAST + nearness(cell, board.played(1)));
      terms.push(layout.NEAR_OWN_LAST + nearness(cell, board.played(2)), MOVE_TERMS);
    }
    yield { terms: new Uint8Array(terms), chosen: cells.indexOf(best), mood: board.mood(side) };
  }
}

const rounded = (weights: Float64Array) => Array.from(weights, (weight) => Math.round(weight * WEIGHT_ODDS));

const games = range(GAMES).map(playGame);
const before = finish(layout.unpackWeights(fitted));
const examples = games.flatMap((game) => [...listExamples(game, before)]);
const network = rounded(fitNetwork(examples, layout.UNITS, random));
// A mood depends on the score, so the moves are fitted with the new network.
const after = finish(layout.unpackWeights({ ...fitted, network }));
const choices = games.flatMap((game) => [...listChoices(game, after)]);
const moves = range(layout.MOODS).map((mood) =>
  rounded(
    fitChoices(
      choices.filter((choice) => choice.mood === mood),
      MOVE_TERMS,
      random,
    ),
  ),
);
console.log(`fitted to ${examples.length} positions and ${choices.length} moves`);
writeFileSync(
  OUTPUT,
  `// Written by scripts/fit-gomoku.ts; evaluate.ts explains the lists.\n// prettier-ignore\nexport default ${JSON.stringify({ network, moves })};\n`,
);
