interface Place {
  anchor: Element;
  /** Where the last reflow left the page. */
  scrollY: number;
}

const places = new WeakMap<Document, Place>();

const scrollsAlong = (element: Element) => !/fixed|sticky/.test(getComputedStyle(element).position);

/** The first thing in `box` that begins in view, or else the smallest that reaches into it. */
function anchorIn(box: Element): Element {
  for (const child of [...(box.shadowRoot?.children ?? []), ...box.children]) {
    const { top, bottom } = child.getBoundingClientRect();
    if (bottom > 0 && scrollsAlong(child)) return top >= 0 ? child : anchorIn(child);
  }
  return box;
}

/**
 * Keeps what is being read in view while `reflow` changes the page's width, for which browsers suspend their own
 * scroll anchoring. A page that nobody scrolls between two reflows keeps its anchor, and so comes back to the pixel.
 */
export function keepReadingPlace(page: Document, reflow: () => void): void {
  const view = page.defaultView;
  if (!view?.scrollY) return reflow();
  const last = places.get(page);
  const isKept = last?.scrollY === view.scrollY && last.anchor.checkVisibility();
  const anchor = isKept ? last.anchor : anchorIn(page.body);
  const { top } = anchor.getBoundingClientRect();
  reflow();
  view.scrollBy({ top: anchor.getBoundingClientRect().top - top, behavior: 'instant' });
  places.set(page, { anchor, scrollY: view.scrollY });
}
