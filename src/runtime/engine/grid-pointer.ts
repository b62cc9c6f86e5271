import type { Action, GameState } from '../../core/engine.js';
import type { Grid, GridShape, Play, Pointer } from '../controls.js';
import { cellUnder, type Point } from '../grid-shape.js';
import type { Frame } from '../view.js';
import type { Display } from './display.js';
import { Magnifier } from './magnifier.js';

const LONG_PRESS_MS = 380;
// In pixels of the screen.
/** A press that has moved less than this is still on its cell, even across the edge. */
const DRIFT = 10;
/** On smaller cells a touch aims, and a second one plays. */
const FINGER_CELL = 24;
/** On smaller cells the second touch could be the same miss again, so only the magnifier plays them. */
const AIMED_CELL = 16;

const [LEFT, MIDDLE, RIGHT] = [0, 1, 2];
const [BOTH_HELD, MIDDLE_HELD] = [3, 4];

type Way = 'select' | 'mark' | 'chord';

interface Press {
  from: Pointer;
  cell: number;
  /** What lifting it does. */
  way?: Way;
  /** A finger on small cells takes the magnifier along, and one on the magnifier points at what that shows. */
  on?: 'smallCells' | 'magnifier';
  hasSlid?: boolean;
}

export interface GridBoard {
  grid: Grid<GameState, Action>;
  play: Play<GameState, Action>;
  display: Display;
  /** There is then no time to aim. */
  realTime: boolean;
  /** Runs input that arrives by itself, and refreshes the game after it. */
  handle(input: () => void): void;
}

export function useCell({ grid, play }: GridBoard, way: Way, cell: number): void {
  play.ui.cursor = cell;
  grid[way]?.(cell, play);
}

/** Turns clicks, taps and long presses on a board into uses of its cells. */
export class GridPointer {
  #press?: Press;
  #longPress?: ReturnType<typeof setTimeout>;
  /** Screen pixels to a logical unit, at the last press. */
  #scale = 1;
  readonly #magnifier: Magnifier;
  readonly #board: GridBoard;

  constructor(board: GridBoard) {
    this.#board = board;
    this.#magnifier = new Magnifier(board.display);
  }

  get #shape(): GridShape {
    const { grid, play } = this.#board;
    return grid.shape(play.state, play.size);
  }

  /** Returns true when the pointer is on the magnifier, and so not on the picture beneath. */
  hear(pointer: Pointer, event: PointerEvent): boolean {
    const { display, play } = this.#board;
    if (pointer.phase === 'down') {
      const { width, height } = display.board.getBoundingClientRect();
      this.#scale = Math.sqrt((width * height) / (play.size.width * play.size.height));
    }
    const before = this.#press;
    if (pointer.phase === 'cancel') this.letGo();
    else if (!pointer.touch) this.#hearMouse(pointer, event);
    else if (pointer.phase === 'down') this.#land(pointer);
    else if (before?.from.id === pointer.id) this.#followFinger(pointer, before);
    return (this.#press ?? before)?.on === 'magnifier';
  }

  letGo(): void {
    clearTimeout(this.#longPress);
    this.#press = undefined;
    if (this.#magnifier.isOpen) this.#board.play.ui.hover = -1;
    this.#magnifier.hide();
  }

  draw(frame: Frame<GameState>): void {
    // Keys, a hint or a new round have taken the cursor elsewhere.
    if (this.#magnifier.isOpen && frame.ui.cursor !== frame.ui.hover) this.letGo();
    this.#magnifier.draw(frame, this.#shape, !this.#press);
  }

  /** A second button going down or up arrives as a move that names it. */
  #hearMouse(pointer: Pointer, { button, buttons, ctrlKey }: PointerEvent): void {
    const { grid, play } = this.#board;
    if (this.#magnifier.isOpen) this.letGo();
    const cell = (play.ui.hover = cellUnder(this.#shape, pointer));
    const press = this.#press;
    if (
      grid.chord &&
      button >= LEFT &&
      (buttons === BOTH_HELD || (button === MIDDLE && buttons === MIDDLE_HELD))
    ) {
      this.#press = { from: pointer, cell, way: 'chord' };
    } else if (pointer.phase === 'down') {
      // Where the left button may yet join it, the right one waits.
      if (ctrlKey || (button === RIGHT && !grid.chord)) this.#finish('mark', cell);
      else
        this.#press = {
          from: pointer,
          cell,
          way: button === LEFT ? 'select' : button === RIGHT ? 'mark' : undefined,
        };
    } else if (press?.way === 'chord') {
      if (button >= LEFT) this.#finish('chord', cell);
    } else if (press?.way === 'select' && cell !== press.cell) this.letGo();
    else if (
      press &&
      (pointer.phase === 'up' || (cell !== press.cell && this.#hasDrifted(pointer, press.from)))
    ) {
      this.#finish(press.way, press.cell);
    }
  }

  #land(pointer: Pointer): void {
    const { grid, play, realTime, handle } = this.#board;
    const shape = this.#shape;
    const shown = this.#magnifier.shownAt(pointer);
    const cell = cellUnder(shape, shown ?? pointer);
    const wasAimed = this.#magnifier.isOpen && cell === play.ui.cursor;
    const size = Math.min(shape.cellWidth, shape.cellHeight) * this.#scale;
    const isSmall = size < FINGER_CELL && !realTime && !!(grid.select ?? grid.mark);
    const on = shown ? 'magnifier' : isSmall ? 'smallCells' : undefined;
    const isSafe = (way: 'select' | 'mark', isMeant: boolean) =>
      on !== 'smallCells' || (isMeant && size >= AIMED_CELL) || grid.isHarmless?.(way, play);

    clearTimeout(this.#longPress);
    if (!shown || cell < 0) this.letGo();
    play.ui.hover = -1;
    if (cell < 0) return;
    this.#press = { from: pointer, cell, on, way: isSafe('select', wasAimed) ? 'select' : undefined };
    if (on) this.#aim(this.#press, cell);
    if (grid.mark && isSafe('mark', true))
      this.#longPress = setTimeout(() => handle(() => this.#finish('mark', cell)), LONG_PRESS_MS);
  }

  #followFinger(pointer: Pointer, press: Press): void {
    const { grid, play } = this.#board;
    const cell = cellUnder(
      this.#shape,
      (press.on === 'magnifier' && this.#magnifier.shownAt(pointer)) || pointer,
    );
    if (cell !== press.cell && (press.hasSlid || this.#hasDrifted(pointer, press.from))) {
      clearTimeout(this.#longPress);
      press.hasSlid = true;
      if (!press.on || !grid.isHarmless?.('select', play)) press.way = undefined;
      if (press.on === 'smallCells' && cell >= 0) this.#aim(press, cell);
    }
    if (pointer.phase !== 'up') return;
    clearTimeout(this.#longPress);
    this.#press = undefined;
    if (press.way) this.#finish(press.way, press.cell);
  }

  /** Views preview a move at `hover`, so a finger that aims sees what a mouse would. */
  #aim(press: Press, cell: number): void {
    const { ui } = this.#board.play;
    press.cell = ui.cursor = ui.hover = cell;
    if (press.on === 'smallCells') this.#magnifier.show(this.#shape, cell, this.#scale);
  }

  #hasDrifted({ x, y }: Point, from: Point): boolean {
    return Math.hypot(x - from.x, y - from.y) * this.#scale > DRIFT;
  }

  #finish(way: Way | undefined, cell: number): void {
    this.letGo();
    if (way && cell >= 0) useCell(this.#board, way, cell);
  }
}
