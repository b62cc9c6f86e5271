import { DIRECTIONS, neighbour, type Direction } from '../../../../core/grid.js';
import type { Controls, Grid, Play } from '../../../../runtime/controls.js';
import { cellUnder } from '../../../../runtime/grid-shape.js';
import type { Translate } from '../../../../runtime/language.js';
import { GRID } from './art.js';
import { areNeighbours, KEY, PRISM, SIDE, type Gem, type Swap } from './board.js';
import type { SwapAction, SwapState } from './engine.js';

export interface SwapUi {
  /** The cell whose gem waits for a neighbour to be chosen, or -1. */
  chosen: number;
  /** The cell that a pointer last went down on, or -1. */
  grabbed: number;
  /** The last swap, if it made no line. */
  refused?: Swap;
}

type SwapPlay = Play<SwapState, SwapAction, SwapUi>;

function trySwap(from: number, to: number, { state, ui, act }: SwapPlay): void {
  ui.chosen = -1;
  if (state.board.gems[from] && state.board.gems[to])
    ui.refused = act(['swap', from, to]) ? undefined : [from, to];
}

const push = (cell: number, direction: Direction, play: SwapPlay): void =>
  trySwap(cell, neighbour(cell, direction, SIDE, SIDE), play);

function nameOf({ kind, power }: Gem, t: Translate): string {
  const gem = t(kind === KEY ? 'swap.key' : kind === PRISM ? 'swap.prism' : `gem.${kind}`);
  return power ? t(`swap.${power}`, { gem }) : gem;
}

export const grid: Grid<SwapState, SwapAction, SwapUi> = {
  shape: () => GRID,
  label({ board }, cell, t) {
    const [gem, ground] = [board.gems[cell], board.ground[cell]];
    if (!gem) return t(ground === 'rock' ? 'swap.rock' : 'empty');
    return ground === 'plain' ? nameOf(gem, t) : t(`swap.on.${ground}`, { gem: nameOf(gem, t) });
  },
  select(cell, play) {
    const { ui, state } = play;
    ui.refused = undefined;
    if (ui.chosen >= 0 && areNeighbours(ui.chosen, cell)) trySwap(ui.chosen, cell, play);
    else ui.chosen = cell !== ui.chosen && state.board.gems[cell] ? cell : -1;
  },
};

export const controls: Controls<SwapState, SwapAction, SwapUi> = {
  keys: { 'push.up': ['KeyW'], 'push.left': ['KeyA'], 'push.down': ['KeyS'], 'push.right': ['KeyD'] },
  press(command, play) {
    const direction = DIRECTIONS.find((way) => command === `push.${way}`);
    if (direction) push(play.ui.cursor, direction, play);
  },
  pointer(pointer, { ui }) {
    if (pointer.phase === 'down') ui.grabbed = cellUnder(GRID, pointer);
  },
  swipe: (direction, play) => push(play.ui.grabbed, direction, play),
};
