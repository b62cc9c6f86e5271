import type { GameState } from '../../core/engine.js';
import { isDirection, STEPS, type Direction } from '../../core/grid.js';
import type { GridShape, Pointer } from '../controls.js';
import { cellAt, placeOf, ring } from '../grid-shape.js';
import type { SessionHost } from '../session.js';
import type { Frame, Size } from '../view.js';
import { GridPointer, useCell, type GridBoard } from './grid-pointer.js';

const REPEAT_DELAY_MS = 280;
const REPEAT_MS = 70;

/** Invisible labelled cells over a board, with one tab stop, and the cursor that every device moves across them. */
export class GridOverlay {
  readonly #element = document.createElement('div');
  #cells: HTMLElement[] = [];
  #layout = '';
  #size?: Size;
  #timer?: ReturnType<typeof setTimeout>;
  #repeating?: Direction;
  readonly #board: GridBoard;
  readonly #host: SessionHost;
  readonly #pointer: GridPointer;

  constructor(board: GridBoard, host: SessionHost) {
    const { play, display, handle } = board;
    this.#board = board;
    this.#host = host;
    this.#pointer = new GridPointer(board);
    this.#element.style.cssText = 'position:absolute;display:grid;grid-auto-rows:1fr';
    this.#element.onclick = ({ detail, target }) => {
      // A click without a pointer comes from assistive technology.
      const cell = this.#cells.findIndex((candidate) => candidate === target);
      if (!detail && cell >= 0) handle(() => useCell(this.#board, 'select', cell));
    };
    host.stage.onpointerleave = ({ pointerType }) => {
      if (pointerType !== 'touch') handle(() => (play.ui.hover = -1));
    };
    display.board.append(this.#element);
  }

  get #shape(): GridShape {
    return this.#board.grid.shape(this.#board.play.state, this.#board.play.size);
  }

  /** Returns true when the command was the grid's. */
  command(command: string, pressed: boolean): boolean {
    const { grid, play } = this.#board;
    if (isDirection(command) && grid.select && !grid.ownArrows) {
      if (pressed) this.#walk(command, REPEAT_DELAY_MS);
      else if (command === this.#repeating) this.#stopWalking();
    } else if ((command === 'select' || command === 'mark') && grid[command] && !grid.ownArrows) {
      if (pressed) useCell(this.#board, command, play.ui.cursor);
    } else return false;
    return true;
  }

  /** Returns true when the pointer is on the magnifier, and so not on the picture beneath. */
  pointer(pointer: Pointer, event: PointerEvent): boolean {
    return this.#pointer.hear(pointer, event);
  }

  letGo(): void {
    this.#stopWalking();
    this.#pointer.letGo();
  }

  /** Brings the cells and their labels up to date. */
  label(): void {
    const { state, ui, size } = this.#board.play;
    const { stage, t } = this.#host;
    if (!size.width) return;
    const shape = this.#place();
    if (!this.#cells[ui.cursor]) ui.cursor = cellAt(shape, shape.columns >> 1, shape.rows >> 1);
    this.#cells.forEach((element, cell) => {
      const [column, row] = placeOf(shape, cell);
      const label = t('cell', {
        label: this.#board.grid.label(state, cell, t),
        row: row + 1,
        column: column + 1,
      });
      if (element.ariaLabel !== label) element.ariaLabel = label;
    });
    stage.role = 'grid';
    if (this.#board.grid.select && !this.#board.grid.ownArrows)
      stage.setAttribute('aria-activedescendant', `cell-${ui.cursor}`);
  }

  draw(frame: Frame<GameState>): void {
    if (this.#size !== this.#board.play.size) this.label();
    this.#drawRings(frame);
    this.#pointer.draw(frame);
  }

  destroy(): void {
    const { stage } = this.#host;
    this.letGo();
    stage.onpointerleave = null;
    stage.role = 'application';
    stage.removeAttribute('aria-activedescendant');
  }

  #drawRings({ context, theme, ui, state }: Frame<GameState>): void {
    if (state.outcome || !(ui.hint || ui.byKeys)) return;
    const shape = this.#shape;
    context.setLineDash([4, 3]);
    for (const cell of ui.hint?.because ?? []) ring(context, shape, cell, theme.orange, 2.5);
    context.setLineDash([]);
    if (ui.hint?.cell !== undefined) ring(context, shape, ui.hint.cell, theme.yellow, 3, '#141626');
    const showsCursor =
      ui.byKeys && this.#board.grid.select && !this.#board.grid.ownArrows && ui.cursor !== ui.hint?.cell;
    if (showsCursor) ring(context, shape, ui.cursor, theme.text, 2, theme.surface);
  }

  #stopWalking(): void {
    clearTimeout(this.#timer);
    this.#repeating = undefined;
  }

  #walk(direction: Direction, repeatAfterMs: number): void {
    const { ui } = this.#board.play;
    const [column, row] = placeOf(this.#shape, ui.cursor);
    const next = cellAt(this.#shape, column + STEPS[direction][0], row + STEPS[direction][1]);
    this.letGo();
    if (next < 0) return;
    ui.cursor = next;
    this.#repeating = direction;
    this.#timer = setTimeout(() => this.#board.handle(() => this.#walk(direction, REPEAT_MS)), repeatAfterMs);
  }

  #place(): GridShape {
    const shape = this.#shape;
    const size = (this.#size = this.#board.play.size);
    const layout = JSON.stringify([shape, size]);
    if (layout === this.#layout) return shape;
    const { columns, rows, x, y, cellWidth, cellHeight } = shape;
    this.#layout = layout;
    this.#pointer.letGo();
    Object.assign(this.#element.style, {
      left: `${(100 * x) / size.width}%`,
      top: `${(100 * y) / size.height}%`,
      width: `${(100 * columns * cellWidth) / size.width}%`,
      height: `${(100 * rows * cellHeight) / size.height}%`,
      cursor: this.#board.grid.select ? 'pointer' : '',
    });
    this.#element.replaceChildren();
    this.#cells = [];
    for (let row = 0; row < rows; row++) {
      const line = Object.assign(this.#element.appendChild(document.createElement('div')), { role: 'row' });
      line.style.cssText = 'display:grid;grid-auto-flow:column;grid-auto-columns:1fr';
      for (let column = 0; column < columns; column++) {
        const cell = cellAt(shape, column, row);
        this.#cells[cell] = Object.assign(line.appendChild(document.createElement('div')), {
          role: 'gridcell',
          id: `cell-${cell}`,
        });
      }
    }
    return shape;
  }
}
