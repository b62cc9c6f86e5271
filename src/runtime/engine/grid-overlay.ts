import type { Action, GameState } from '../../core/engine.js';
import { isDirection, STEPS, type Direction } from '../../core/grid.js';
import type { Grid, GridShape, Play, Pointer } from '../controls.js';
import type { SessionHost } from '../session.js';
import type { Frame, Size } from '../view.js';

const LONG_PRESS_MS = 380;
const REPEAT_DELAY_MS = 280;
const REPEAT_MS = 70;

/** Returns -1 off the board. */
function cellAt({ columns, rows, transposed }: GridShape, column: number, row: number): number {
  if (column < 0 || row < 0 || column >= columns || row >= rows) return -1;
  return transposed ? column * rows + row : row * columns + column;
}

const placeOf = ({ columns, rows, transposed }: GridShape, cell: number): [column: number, row: number] =>
  transposed ? [Math.floor(cell / rows), cell % rows] : [cell % columns, Math.floor(cell / columns)];

const cellUnder = (shape: GridShape, { x, y }: Pointer) =>
  cellAt(shape, Math.floor((x - shape.x) / shape.cellWidth), Math.floor((y - shape.y) / shape.cellHeight));

function ring(
  context: CanvasRenderingContext2D,
  shape: GridShape,
  cell: number,
  colour: string,
  width: number,
  edge?: string,
) {
  const { x, y, cellWidth, cellHeight } = shape;
  const [column, row] = placeOf(shape, cell);
  context.beginPath();
  context.roundRect(
    x + column * cellWidth + 1.5,
    y + row * cellHeight + 1.5,
    cellWidth - 3,
    cellHeight - 3,
    cellWidth / 6,
  );
  if (edge) Object.assign(context, { strokeStyle: edge, lineWidth: width + 2.5 }).stroke();
  Object.assign(context, { strokeStyle: colour, lineWidth: width }).stroke();
}

/** Invisible labelled cells over a board, with one tab stop, and the cursor that every device moves across them. */
export class GridOverlay {
  readonly #element = document.createElement('div');
  #cells: HTMLElement[] = [];
  #layout = '';
  #size?: Size;
  #pressedCell = -1;
  #timer?: ReturnType<typeof setTimeout>;
  #repeating?: Direction;
  readonly #grid: Grid<GameState, Action>;
  readonly #host: SessionHost;
  readonly #play: Play<GameState, Action>;
  /** Runs input that arrives by itself, and refreshes the game after it. */
  readonly #handle: (input: () => void) => void;

  constructor(
    grid: Grid<GameState, Action>,
    host: SessionHost,
    board: HTMLElement,
    play: Play<GameState, Action>,
    handle: (input: () => void) => void,
  ) {
    this.#grid = grid;
    this.#host = host;
    this.#play = play;
    this.#handle = handle;
    this.#element.style.cssText = 'position:absolute;display:grid;grid-auto-rows:1fr';
    this.#element.onclick = ({ detail, target }) => {
      // A click without a pointer comes from assistive technology.
      const cell = this.#cells.findIndex((candidate) => candidate === target);
      if (!detail && cell >= 0) handle(() => this.#use('select', cell));
    };
    host.stage.onpointerleave = () => handle(() => (play.ui.hover = -1));
    board.append(this.#element);
  }

  get #shape(): GridShape {
    return this.#grid.shape(this.#play.state, this.#play.size);
  }

  /** Returns true when the command was the grid's. */
  command(command: string, pressed: boolean): boolean {
    const grid = this.#grid;
    if (isDirection(command) && grid.select && !grid.ownArrows) {
      if (pressed) this.#walk(command, REPEAT_DELAY_MS);
      else if (command === this.#repeating) this.letGo();
    } else if ((command === 'select' || command === 'mark') && grid[command] && !grid.ownArrows) {
      if (pressed) this.#use(command, this.#play.ui.cursor);
    } else return false;
    return true;
  }

  /** Returns true when there is something new to show. */
  pointer(pointer: Pointer, { button, ctrlKey }: PointerEvent): boolean {
    const { ui } = this.#play;
    const cell = cellUnder(this.#shape, pointer);
    const hovered = ui.hover;
    ui.hover = pointer.touch ? -1 : cell;
    if (pointer.phase === 'down' && cell >= 0) {
      this.letGo();
      if (button === 2 || ctrlKey) this.#use('mark', cell);
      else if (!button) this.#press(cell, pointer.touch);
    } else if (pointer.phase !== 'move' || (this.#pressedCell >= 0 && cell !== this.#pressedCell)) {
      if (pointer.phase === 'up' && cell >= 0 && cell === this.#pressedCell) this.#use('select', cell);
      this.letGo();
    }
    return pointer.phase !== 'move' || ui.hover !== hovered;
  }

  letGo(): void {
    clearTimeout(this.#timer);
    this.#pressedCell = -1;
    this.#repeating = undefined;
  }

  /** Brings the cells and their labels up to date. */
  label(): void {
    const { state, ui, size } = this.#play;
    const { stage, t } = this.#host;
    if (!size.width) return;
    const shape = this.#place();
    if (!this.#cells[ui.cursor]) ui.cursor = cellAt(shape, shape.columns >> 1, shape.rows >> 1);
    this.#cells.forEach((element, cell) => {
      const [column, row] = placeOf(shape, cell);
      const label = t('cell', {
        label: this.#grid.label(state, cell, t),
        row: row + 1,
        column: column + 1,
      });
      if (element.ariaLabel !== label) element.ariaLabel = label;
    });
    stage.role = 'grid';
    if (this.#grid.select && !this.#grid.ownArrows)
      stage.setAttribute('aria-activedescendant', `cell-${ui.cursor}`);
  }

  draw({ context, theme, ui, state }: Frame<GameState>): void {
    if (this.#size !== this.#play.size) this.label();
    if (state.outcome || !(ui.hint || ui.byKeys)) return;
    const shape = this.#shape;
    context.setLineDash([4, 3]);
    for (const cell of ui.hint?.because ?? []) ring(context, shape, cell, theme.orange, 2.5);
    context.setLineDash([]);
    if (ui.hint?.cell !== undefined) ring(context, shape, ui.hint.cell, theme.yellow, 3, '#141626');
    const showsCursor =
      ui.byKeys && this.#grid.select && !this.#grid.ownArrows && ui.cursor !== ui.hint?.cell;
    if (showsCursor) ring(context, shape, ui.cursor, theme.text, 2, theme.surface);
  }

  destroy(): void {
    const { stage } = this.#host;
    this.letGo();
    stage.onpointerleave = null;
    stage.role = 'application';
    stage.removeAttribute('aria-activedescendant');
  }

  #use(way: 'select' | 'mark', cell: number): void {
    this.#play.ui.cursor = cell;
    this.#grid[way]?.(cell, this.#play);
  }

  #press(cell: number, touch: boolean): void {
    this.#pressedCell = cell;
    if (!touch || !this.#grid.mark) return;
    this.#timer = setTimeout(() => {
      this.letGo();
      this.#handle(() => this.#use('mark', cell));
    }, LONG_PRESS_MS);
  }

  #walk(direction: Direction, repeatAfterMs: number): void {
    const { ui } = this.#play;
    const [column, row] = placeOf(this.#shape, ui.cursor);
    const next = cellAt(this.#shape, column + STEPS[direction][0], row + STEPS[direction][1]);
    this.letGo();
    if (next < 0) return;
    ui.cursor = next;
    this.#repeating = direction;
    this.#timer = setTimeout(() => this.#handle(() => this.#walk(direction, REPEAT_MS)), repeatAfterMs);
  }

  #place(): GridShape {
    const shape = this.#shape;
    const size = (this.#size = this.#play.size);
    const layout = JSON.stringify([shape, size]);
    if (layout === this.#layout) return shape;
    const { columns, rows, x, y, cellWidth, cellHeight } = shape;
    this.#layout = layout;
    Object.assign(this.#element.style, {
      left: `${(100 * x) / size.width}%`,
      top: `${(100 * y) / size.height}%`,
      width: `${(100 * columns * cellWidth) / size.width}%`,
      height: `${(100 * rows * cellHeight) / size.height}%`,
      cursor: this.#grid.select ? 'pointer' : '',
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
