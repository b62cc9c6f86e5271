// What the games of black and white stones have in common: sides, levels, scores and the stones themselves.
import type { Difficulty, GameState, RoundOptions } from '../../core/engine.js';
import { nextWord, seedRandom, type Random } from '../../core/random.js';
import type { Translate } from '../../runtime/language.js';
import { disc, gradient } from './paint.js';

export const EMPTY = 0;
export const BLACK = 1;
export const WHITE = 2;
export type Colour = typeof BLACK | typeof WHITE;
export type Stone = Colour | typeof EMPTY;

/** Text keys, by stone. */
export const STONE_NAMES = ['vacant', 'black', 'white'] as const;

const WIN_POINTS: Record<Difficulty, number> = { easy: 100, normal: 200, hard: 400, expert: 800 };
const DRAW_SHARE = 1 / 4;

export interface StoneState extends GameState {
  cells: Stone[];
  turn: Colour;
  /** The colour that the computer plays, or `EMPTY` between friends. */
  computer: Stone;
  difficulty: Difficulty;
  /** Drawn from the round's seed; it decides between the computer's equal moves. */
  salt: number;
  /** The cell played last, or -1. */
  last: number;
  winner: Stone;
}

export type PlaceAction = readonly ['place', cell: number];

/** The options of `chooseMove`. */
export interface MoveRequest {
  difficulty?: string;
  seed?: string | number;
  signal?: AbortSignal;
}

export const STONE_RULES = {
  difficulties: ['easy', 'normal', 'hard', 'expert'],
  defaultDifficulty: 'normal',
  choices: { side: ['black', 'white', 'friend'] },
  undoable: true,
  isRanked: ({ side }: RoundOptions) => side !== 'friend',
} as const;

export const otherColour = (colour: Colour): Colour => (colour === BLACK ? WHITE : BLACK);

export const countStones = (cells: readonly Stone[], stone: Stone): number =>
  cells.filter((cell) => cell === stone).length;

export const isComputerToMove = (state: StoneState): boolean => state.turn === state.computer;

/** A generator for one move, so that thinking leaves the state alone and an undone move is answered alike. */
export const randomForMove = ({ salt, cells }: StoneState): Random =>
  seedRandom(`${salt} ${countStones(cells, EMPTY)}`);

export function startStones({ difficulty, side }: RoundOptions, random: Random, cells: Stone[]): StoneState {
  const computer = side === 'friend' ? EMPTY : side === 'white' ? BLACK : WHITE;
  return {
    score: 0,
    outcome: null,
    cells,
    turn: BLACK,
    computer,
    difficulty,
    salt: nextWord(random),
    last: -1,
    winner: EMPTY,
  };
}

/** Ends the round. Only play against the computer scores, and `bonus` is added to a win. */
export function declareWinner(state: StoneState, winner: Stone, bonus = 0): void {
  const { computer, difficulty } = state;
  state.winner = winner;
  state.outcome = !winner ? 'drawn' : !computer ? 'finished' : winner === computer ? 'lost' : 'won';
  if (state.outcome === 'won') state.score = WIN_POINTS[difficulty] + bonus;
  else if (computer && !winner) state.score = WIN_POINTS[difficulty] * DRAW_SHARE;
}

export const STONE_TEXTS = {
  side: 'Play as',
  'side.black': 'Black',
  'side.white': 'White',
  'side.friend': 'Two players',
  vacant: 'empty',
  black: 'Black',
  white: 'White',
  lastMove: '{colour}, last move',
  yourTurn: 'Your turn ({colour})',
  toPlay: '{colour} to play',
  thinking: '{colour} is thinking…',
};

export function describeTurn(state: StoneState, t: Translate): string {
  const key = isComputerToMove(state) ? 'thinking' : state.computer ? 'yourTurn' : 'toPlay';
  return t(key, { colour: t(STONE_NAMES[state.turn]) });
}

export function describeStone({ cells, last }: StoneState, cell: number, t: Translate): string {
  const colour = t(STONE_NAMES[cells[cell]]);
  return cell === last ? t('lastMove', { colour }) : colour;
}

/** Whether the next stone is placed by someone at the screen. */
export const isPersonToMove = (state: StoneState): boolean => !state.outcome && !isComputerToMove(state);

/** A polished stone and its shadow, in a square of `size`. Stones keep their colours in every theme. */
export function paintStone(context: CanvasRenderingContext2D, size: number, colour: Colour): void {
  const [shine, body, shade] =
    colour === BLACK ? ['#7b8496', '#272b36', '#0d0f14'] : ['#fff', '#f4f2ec', '#c3c2c4'];
  const face = context.createRadialGradient(-0.16, -0.2, 0.02, 0, -0.02, 0.46);
  face.addColorStop(0, shine);
  face.addColorStop(0.55, body);
  face.addColorStop(1, shade);
  context.scale(size, size);
  context.translate(0.5, 0.5);
  disc(context, 0.01, 0.04, 0.455, '#0002');
  disc(context, 0, 0.02, 0.44, gradient(context, -0.5, 0.5, '#0003', '#0006'));
  disc(context, 0, 0, 0.43, face);
}
