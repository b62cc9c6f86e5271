import type { Translate } from '../../../runtime/language.js';
import { FAULT_SIGNS } from './marks.js';
import { stretchesOf, type Verdict } from './verdicts.js';

/** In percent of the graph's height, so that a mark on a certain win is still whole. */
const MARGIN = 8;
/** A press this near a mistake, in CSS pixels, means the mistake. */
const SNAP = 10;

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className = '',
  ...children: (Node | string)[]
) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

const heightOf = ({ black }: Verdict) => MARGIN + (100 - 2 * MARGIN) * black;

/** Who was ahead, move by move: Black's share is the dark part. A press or a drag goes to that move. */
export class Graph {
  readonly #known = make('div', 'known');
  readonly #black = make('div', 'black');
  readonly #cursor = make('div', 'cursor');
  readonly #faults = make('div');
  readonly element = make('div', 'graph', this.#known, this.#black, this.#cursor, this.#faults);
  readonly #verdicts: readonly Verdict[];
  readonly #moves: number;

  /** `verdicts` grows while the game is being judged. */
  constructor(verdicts: readonly Verdict[], moves: number, seek: (position: number) => void) {
    const { element } = this;
    this.#verdicts = verdicts;
    this.#moves = Math.max(1, moves);
    element.role = 'img';
    const positionAt = ({ clientX }: PointerEvent, snap: number) => {
      const { left, width } = element.getBoundingClientRect();
      const exact = ((clientX - left) / width) * moves;
      const distances = verdicts.map(({ fault }, index) => (fault ? Math.abs(index - exact) : Infinity));
      const nearest = Math.min(...distances);
      return nearest * width < snap * moves ? distances.indexOf(nearest) : exact;
    };
    element.onpointerdown = (event) => {
      element.setPointerCapture(event.pointerId);
      seek(positionAt(event, SNAP));
    };
    element.onpointermove = (event) => {
      if (element.hasPointerCapture(event.pointerId)) seek(positionAt(event, SNAP / 2));
    };
  }

  update(position: number, t: Translate): void {
    const verdicts = this.#verdicts;
    const across = (index: number) => `${(100 * Math.max(0, index)) / this.#moves}%`;
    const end = across(verdicts.length - 1);
    const curve = verdicts.map((verdict, index) => `${across(index)} ${100 - heightOf(verdict)}%`);
    this.#known.style.width = end;
    this.#black.style.clipPath = `polygon(${['0 100%', ...curve, `${end} 100%`]})`;
    this.#cursor.style.left = across(position);
    this.#faults.replaceChildren(
      ...verdicts.flatMap((verdict, index) => {
        if (!verdict.fault) return [];
        const dot = make('i', `sign ${verdict.fault}`);
        dot.dataset.sign = FAULT_SIGNS[verdict.fault];
        Object.assign(dot.style, { left: across(index), bottom: `${heightOf(verdict)}%` });
        return dot;
      }),
    );
    const stretches = stretchesOf(verdicts).map(({ leader, from, to }) =>
      t(leader === 'level' ? 'review.level' : 'review.ahead', {
        colour: t(leader),
        moves: from === to ? from : `${from}–${to}`,
      }),
    );
    this.element.ariaLabel = [t('review.graph'), ...stretches].join(' ');
  }
}
