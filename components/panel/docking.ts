import type { ReactiveController } from 'lit';
import { windowOf } from '../../src/runtime/dom.js';
import { findIn, sideOf, type Panel } from './panel.js';
import { keepReadingPlace } from './reading-place.js';

/** The room that each docked drawer takes, in CSS pixels. */
const rooms = new Map<Panel, { page: Document; side: string; width: number }>();
const sheets = new WeakMap<Document, CSSStyleSheet>();

/**
 * A sheet of our own writes nothing into the page's DOM, so there is nothing to restore, nothing for a morph to
 * take away, and nothing that a content security policy refuses.
 */
function makeRoomIn(page: Document): void {
  const taken = [...rooms.values()].filter((room) => room.page === page);
  const margins = ['left', 'right'].map((side) => {
    const width = Math.max(0, ...taken.filter((room) => room.side === side).map(({ width }) => width));
    return width ? `--mg-dock-${side}: ${width}px; margin-${side}: ${width}px !important;` : '';
  });
  const others = page.adoptedStyleSheets.filter((sheet) => sheet !== sheets.get(page));
  page.adoptedStyleSheets = others;
  if (!taken.length || !page.defaultView) return;
  const sheet = new page.defaultView.CSSStyleSheet({ media: 'screen' });
  sheet.replaceSync(`:root { width: auto !important; min-width: 0 !important; ${margins.join('')} }`);
  sheets.set(page, sheet);
  page.adoptedStyleSheets.push(sheet);
}

/** With `dock`, keeps the page out from under the open drawer. */
export class Docking implements ReactiveController {
  #sizes?: ResizeObserver;
  readonly #panel: Panel;

  constructor(panel: Panel) {
    this.#panel = panel;
  }

  hostConnected(): void {
    const view = windowOf(this.#panel);
    // A change of the page's width inside the callback would give the page's own observers a loop error.
    this.#sizes = new view.ResizeObserver(() => view.requestAnimationFrame(() => this.#measure()));
  }

  hostUpdated(): void {
    const box = findIn(this.#panel, '.drawer');
    if (box && this.#panel.dock) this.#sizes?.observe(box);
    this.#measure();
  }

  hostDisconnected(): void {
    this.#sizes?.disconnect();
    this.#sizes = undefined;
    this.#take(0);
  }

  #measure(): void {
    const panel = this.#panel;
    const box = panel.dock && panel.open && findIn(panel, '.drawer');
    const isBeside = box && !getComputedStyle(box).getPropertyValue('--is-sheet');
    this.#take(isBeside ? box.getBoundingClientRect().width : 0);
  }

  #take(width: number): void {
    const panel = this.#panel;
    const before = rooms.get(panel);
    const room = { page: panel.ownerDocument, side: sideOf(panel), width };
    if (width === (before?.width ?? 0) && (!width || room.side === before?.side)) return;
    if (width) rooms.set(panel, room);
    else rooms.delete(panel);
    // An element that has moved to another window already belongs to that one when it hears of its removal.
    const { page } = before ?? room;
    keepReadingPlace(page, () => makeRoomIn(page));
  }
}
