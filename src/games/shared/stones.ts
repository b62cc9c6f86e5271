// What the games of black and white stones have in common: sides, levels, scores and the stones themselves.
import type { Difficulty, GameState, RoundOptions } from '../../core/engine.js';
import { nextWord, seedRandom, type Random } from '../../core/random.js';
import type { Translate } from '../../runtime/language.js';
import type { Frame, Painter } from '../../runtime/view.js';
import { disc } from './paint.js';
import { stampScaled } from './sprite.js';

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

export type Position = Pick<StoneState, 'cells' | 'turn'>;

/** What a search makes of a position and one move in it. Chances are the mover's, from 0 to 1; a draw counts half. */
export interface Assessment {
  /** The best cell. It is the move that was asked about, unless another is better. */
  best: number;
  /** After the best move. Just 0 or 1 only where the search saw the end. */
  chance: number;
  /** After the move that was asked about, and so never above `chance`. */
  moveChance: number;
}

/** The chance whose odds have this logarithm. It squares its way to the power, as `Math.exp` differs between browsers. */
export function logistic(logOdds: number): number {
  let odds = 1 + logOdds / 1024;
  for (let power = 1; power < 1024; power *= 2) odds *= odds;
  return odds / (1 + odds);
}

export const STONE_RULES = {
  difficulties: ['easy', 'normal', 'hard', 'expert'],
  defaultDifficulty: 'normal',
  choices: { side: ['black', 'white', 'friend'] },
  undoable: true,
  seatToMove: ({ turn }: StoneState) => (turn === BLACK ? 0 : 1),
  winningSeat: ({ winner }: StoneState) => (winner === EMPTY ? null : winner === BLACK ? 0 : 1),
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

/** In a room, a side that is not played at this screen is shown as the computer's is. */
export const seenBy = <S extends StoneState>(state: S, mayMove: boolean): S => ({
  ...state,
  computer: mayMove ? otherColour(state.turn) : state.turn,
});

export const STONE_LEGENDS = {
  legend: [
    ['click', 'place'],
    [['left', 'up', 'down', 'right'], 'move'],
    [['select'], 'place'],
  ],
  touchLegend: [['tap', 'place']],
} as const;

/** Highlight, body and rim. Stones keep their colours in every theme. */
const SHADES = { [BLACK]: ['#727b8e', '#262a35', '#0d0f14'], [WHITE]: ['#fff', '#f6f4ee', '#c6c5c6'] };

/** A polished stone and its shadow, centred in a square of `size`. `scale` lifts it, and `squeeze` turns it edge on. */
export function drawStone(
  frame: Pick<Frame<unknown>, 'context' | 'stamp'>,
  colour: Colour,
  x: number,
  y: number,
  size: number,
  scale = 1,
  squeeze = 1,
): void {
  const paint: Painter = (ink) => {
    const face = ink.createRadialGradient(-16, -20, 2, 0, -2, 46);
    SHADES[colour].forEach((shade, index) => face.addColorStop(index / 2, shade));
    disc(ink, 1, 4, 45.5, '#0002');
    disc(ink, 0, 2, 44, '#0005');
    disc(ink, 0, 0, 43, face);
  };
  stampScaled(frame, `stone ${colour}`, { x, y }, size, paint, scale, squeeze);
}

/** The cell on which to preview a stone: under the cursor or the mouse, on a person's turn. Otherwise -1. */
export const aimedCell = ({ state, ui }: Frame<StoneState>): number =>
  isPersonToMove(state) ? (ui.byKeys ? ui.cursor : ui.hover) : -1;
