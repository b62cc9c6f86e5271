import { nothing } from 'lit';
import { AsyncDirective, directive } from 'lit/async-directive.js';

/** What has yet to be drawn, oldest first, each with the share of a frame that it takes. */
const waiting = new Map<() => void, number>();
let isRequested = false;

/** The timer puts the drawing in a task apart from the frame that lays it out and paints it. */
function requestTurn(): void {
  if (isRequested || !waiting.size) return;
  isRequested = true;
  requestAnimationFrame(() => setTimeout(takeTurn));
}

function takeTurn(): void {
  isRequested = false;
  // Once whatever the drawings put off in their turn is waiting too, and even if one of them throws.
  queueMicrotask(requestTurn);
  let room = 1;
  for (const [draw, share] of [...waiting]) {
    if ((room -= share) < 0) break;
    if (waiting.delete(draw)) draw();
  }
}

class Later extends AsyncDirective {
  #content?: () => unknown;
  #share = 1;
  #isDrawn = false;

  readonly #draw = () => {
    this.#isDrawn = true;
    this.setValue(this.#content?.());
  };

  render(content: () => unknown, share = 1): unknown {
    if (this.#isDrawn) return content();
    this.#content = content;
    this.#share = share;
    if (this.isConnected) this.reconnected();
    return nothing;
  }

  protected override reconnected(): void {
    if (!this.#isDrawn) waiting.set(this.#draw, this.#share);
    requestTurn();
  }

  protected override disconnected(): void {
    waiting.delete(this.#draw);
  }
}

/**
 * Draws a part for the first time in a later frame, so that a large screen opens without a long task. After that it
 * updates with the rest. Use it only for what moves nothing by arriving: the end of a page, or a box of fixed size.
 * Parts that take a `share` of less than 1 arrive several to a frame, and one of 0 comes with the part before it.
 */
export const later = directive(Later);
