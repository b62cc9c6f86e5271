import { formatPercent } from '../../../runtime/formats.js';
import type { Translate } from '../../../runtime/language.js';
import type { Session, SessionHost } from '../../../runtime/session.js';
import { STONE_NAMES, type StoneState } from '../stones.js';
import { Graph, make } from './graph.js';
import { FAULT_SIGNS } from './marks.js';
import { REVIEW_STYLES } from './styles.js';
import { lossOf, type Verdict } from './verdicts.js';

export type NameCell = (cell: number, t: Translate) => string;

/** The review, as its panel sees it. */
interface Reviewed {
  readonly positions: readonly StoneState[];
  readonly verdicts: readonly Verdict[];
  readonly position: number;
  /** How the game ended, where its rules ended it. */
  readonly ending: string;
  readonly isRunning: boolean;
  readonly trial?: Session;
  seek(position: number): void;
  seekMistake(direction: 1): void;
  playOn(): Promise<void>;
  resumeTrial(): void;
}

/** A live region would read the same words again. */
function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** A button that is of no use keeps its place and the focus. */
function setButton(button: HTMLElement, text: string, press?: (() => unknown) | false): void {
  setText(button, text);
  button.ariaDisabled = `${!press}`;
  button.onclick = press || null;
}

/** Lays the review out: the board, and beside or below it the graph, the verdict on the move and the mistakes. */
export class ReviewPanel {
  /** The board's own. */
  readonly stage = Object.assign(make('div', 'position'), { tabIndex: -1, role: 'application' });
  readonly #heading = make('b');
  readonly #detail = make('span');
  readonly #caption = make('p', 'caption', this.#heading, ' ', this.#detail);
  readonly #chances = [make('span', 'stone black'), make('span', 'stone white')];
  readonly #progress = make('progress');
  readonly #buttons = [make('button'), make('button')];
  readonly #mistakes = make('ol', 'mistakes');
  readonly #graph: Graph;
  readonly #root: HTMLElement;
  readonly #review: Reviewed;
  readonly #nameCell: NameCell;
  /** The frame's stage, as it was. */
  #stageRole?: string | null;

  constructor(
    review: Reviewed,
    readonly host: SessionHost,
    nameCell: NameCell,
  ) {
    this.#review = review;
    this.#nameCell = nameCell;
    this.#graph = new Graph(review.verdicts, review.positions.length - 1, (position) =>
      review.seek(position),
    );
    const [black, white] = this.#chances;
    const aside = make(
      'div',
      'aside',
      make('div', 'chances', black, this.#progress, white),
      this.#graph.element,
      this.#caption,
      make('div', 'ways', ...this.#buttons),
      this.#mistakes,
    );
    this.#root = make('div', 'review', make('div', 'spread', this.stage, aside));
    this.#progress.max = review.positions.length;
    for (const button of this.#buttons) button.part.add('button');
    this.stage.addEventListener('pointerdown', () => review.resumeTrial());
    host.element.addStyles(REVIEW_STYLES);
  }

  get hasFocus(): boolean {
    return this.host.stage.matches(':focus-within');
  }

  attach(): void {
    const { stage } = this.host;
    if (this.#root.parentNode) return;
    this.#stageRole = stage.role;
    // The panel is real DOM, which a screen reader should be free to browse.
    stage.role = 'group';
    stage.append(this.#root);
    stage.addEventListener('focus', this.#handOnFocus);
  }

  update(): void {
    const review = this.#review;
    const { positions, verdicts, position, trial } = review;
    const { t, locks, stage } = this.host;
    const [heading, detail] = trial ? this.#describeTrial(trial) : this.#describeMove();
    const [lesser, main] = this.#buttons;
    const black = verdicts.at(position)?.black;
    const isJudged = verdicts.length === positions.length;
    this.stage.ariaLabel = stage.ariaLabel;
    this.#root.classList.toggle('trying', !!trial);
    this.#caption.ariaLive = review.isRunning && !trial ? 'off' : 'polite';
    setText(this.#heading, heading);
    setText(this.#detail, detail);
    this.#chances.forEach((chance, side) => {
      const share =
        black === undefined ? '' : formatPercent(t, Math.abs(side - Math.round(black * 100) / 100));
      setText(chance, `${t(STONE_NAMES[side + 1])} ${share}`);
    });
    Object.assign(this.#progress, {
      value: verdicts.length,
      hidden: isJudged,
      ariaLabel: t('review.judging'),
    });
    this.#graph.update(position, t);
    this.#listMistakes();
    main.hidden = locks.has('restart');
    main.className = trial ? '' : 'primary';
    if (trial) {
      const undo = () => (review.resumeTrial(), trial.undo?.());
      setButton(lesser, t('undo'), !locks.has('undo') && trial.canUndo && undo);
      return setButton(main, t('review.back'), () => review.seek(position));
    }
    const hasMistakes = verdicts.some(({ fault }) => fault);
    const mistakeText = t(hasMistakes || !isJudged ? 'review.nextMistake' : 'review.noMistakes');
    setButton(lesser, mistakeText, hasMistakes && (() => review.seekMistake(1)));
    setButton(main, t('review.playOn'), !positions[position].outcome && (() => review.playOn()));
  }

  destroy(): void {
    const { stage } = this.host;
    if (!this.#root.parentNode) return;
    stage.removeEventListener('focus', this.#handOnFocus);
    if (this.hasFocus) stage.focus({ preventScroll: true });
    stage.role = this.#stageRole ?? null;
    this.#root.remove();
  }

  /** A screen reader follows the cursor of a round only from its own board. Shift+Tab still gets out. */
  readonly #handOnFocus = ({ relatedTarget }: FocusEvent): void => {
    if (this.#review.trial && relatedTarget !== this.stage) this.stage.focus({ preventScroll: true });
  };

  #describeTrial({ advice, message = '' }: Session): [string, string] {
    const { t } = this.host;
    return [this.#review.isRunning ? message : t('paused'), advice ?? t('unranked')];
  }

  #describeMove(): [string, string] {
    const { t } = this.host;
    const { positions, verdicts, position, ending } = this.#review;
    const verdict = verdicts.at(position);
    if (position === positions.length - 1) return [t('review.end'), verdict ? ending : t('review.judging')];
    const heading = this.#nameMove(position);
    if (!verdict) return [heading, t('review.judging')];
    const { fault, best = 0, chance = 0, moveChance = 0 } = verdict;
    if (!fault) return [heading, t(chance ? 'review.sound' : 'review.lost')];
    const values = {
      cell: this.#nameCell(best, t),
      better: formatPercent(t, chance),
      worse: formatPercent(t, moveChance),
    };
    return [heading, t(`review.${fault}`, values)];
  }

  #nameMove(position: number): string {
    const { t } = this.host;
    const [{ turn }, { last }] = this.#review.positions.slice(position);
    return t('review.move', {
      number: position + 1,
      colour: t(STONE_NAMES[turn]),
      cell: this.#nameCell(last, t),
    });
  }

  /** The list only grows, so that none of it is replaced under the focus. */
  #listMistakes(): void {
    const review = this.#review;
    const { t } = this.host;
    const list = this.#mistakes;
    const faulty = [...review.verdicts.entries()].filter(([, { fault }]) => fault);
    list.ariaLabel = t('review.mistakes');
    faulty.forEach(([position, verdict], index) => {
      if (!list.children[index]) {
        const sign = Object.assign(make('i', `sign ${verdict.fault}`), { ariaHidden: 'true' });
        sign.dataset.sign = FAULT_SIGNS[verdict.fault!];
        const button = make(
          'button',
          '',
          sign,
          make('span'),
          make('small', '', `−${formatPercent(t, lossOf(verdict))}`),
        );
        button.onclick = () => review.seek(position);
        list.append(make('li', '', button));
      }
      const button = list.children[index].querySelector('button')!;
      setText(button.querySelector('span')!, this.#nameMove(position));
      button.ariaCurrent = `${position === review.position}`;
    });
  }
}
