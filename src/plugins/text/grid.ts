import { MAX_COLUMNS, MAX_ROWS, type Row, type Run } from './layout.js';
import { LINE_PX } from './styles.js';
import type { TextInitContext } from './types.js';

/** A small frame grows with its box, up to this. */
const MAX_SCALE = 1.75;
const USUAL_SIZE: TextInitContext = { terminalWidth: 80, terminalHeight: 24 };
const PROBE_COLUMNS = 100;

export const element = <K extends keyof HTMLElementTagNameMap>(
  tag: K,
  className: string,
  ...children: Node[]
) => {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
};

function spanFor({ text, columns, style }: Run): HTMLElement {
  const span = document.createElement('span');
  span.textContent = text;
  // A font's full block leaves hairlines between neighbours.
  const fill =
    text === '█' ? ';--deepen:.25;background:currentColor;box-shadow:0 0 0 .3px;overflow:hidden' : '';
  span.style.cssText = `width:${columns}ch;${style}${fill}`;
  return span;
}

/** Rows of real text in fixed cells, scaled to fit their box. */
export class TextGrid {
  readonly #grid = element('div', 'terminal-grid');
  readonly box = element('div', 'terminal-screen', this.#grid);
  /** What each row shows, so that only changed rows are rebuilt. */
  #shown: string[] = [];
  /** The largest frame of the round: a picture that kept changing its scale could not be played. */
  #columns = 0;
  #rows = 0;

  /** Clears the grid, and says how many cells fit in its box. */
  clear(): TextInitContext {
    const grid = this.#grid;
    grid.replaceChildren();
    grid.style.width = `${PROBE_COLUMNS}ch`;
    this.#shown = [];
    this.#columns = this.#rows = 0;
    const { clientWidth, clientHeight } = this.box;
    const terminalWidth = Math.min(Math.floor((clientWidth * PROBE_COLUMNS) / grid.offsetWidth), MAX_COLUMNS);
    const terminalHeight = Math.min(Math.floor(clientHeight / LINE_PX), MAX_ROWS);
    return terminalWidth && terminalHeight ? { terminalWidth, terminalHeight } : { ...USUAL_SIZE };
  }

  /** Returns the text of the rows that are new to the frame. */
  show(rows: Row[]): string[] {
    const grid = this.#grid;
    const before = this.#shown;
    const fresh: string[] = [];
    this.#shown = rows.map(({ runs }, index) => {
      const key = JSON.stringify(runs);
      if (key === before[index]) return key;
      const line = grid.children[index] ?? grid.appendChild(document.createElement('div'));
      line.replaceChildren(...runs.map(spanFor));
      if (!before.includes(key)) fresh.push(line.textContent);
      return key;
    });
    while (grid.children.length > rows.length) grid.lastChild!.remove();

    const columns = Math.max(this.#columns, ...rows.map((row) => row.columns));
    if (columns > this.#columns || rows.length > this.#rows) {
      grid.style.width = `${(this.#columns = columns)}ch`;
      grid.style.height = `${(this.#rows = Math.max(this.#rows, rows.length)) * LINE_PX}px`;
      this.fit();
    }
    return fresh;
  }

  fit(): void {
    const { clientWidth, clientHeight } = this.box;
    const { offsetWidth, offsetHeight, style } = this.#grid;
    if (offsetWidth && offsetHeight)
      style.scale = `${Math.min(clientWidth / offsetWidth, clientHeight / offsetHeight, MAX_SCALE)}`;
  }
}
