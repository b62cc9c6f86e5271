import { windowOf } from '../../runtime/dom.js';
import type { SessionHost } from '../../runtime/session.js';
import { element, TextGrid } from './grid.js';
import { createKeyboardField, keepAboveKeyboard } from './soft-keyboard.js';
import { STYLES } from './styles.js';

const STATUS_TEXTS = new Map([
  ['playing', 'playing'],
  ['paused', 'paused'],
  ['won', 'won'],
  ['gameover', 'lost'],
]);

export interface Captions {
  status: string;
  /** A score that is no number. */
  score: string;
  hint: string;
  isOver: boolean;
}

function setText(node: Node, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}

/** Fills the stage: the status and score, the grid, and the hint beneath. */
export class Terminal {
  readonly grid = new TextGrid();
  readonly #status = element('b', 'terminal-status');
  readonly #score = element('b', 'terminal-score');
  readonly #again = element('button', 'primary');
  readonly #keyboardLabel = new Text();
  readonly #hint = element('p', 'terminal-hint');
  readonly #field: HTMLInputElement;
  readonly #root: HTMLElement;
  #resizes?: ResizeObserver;
  readonly #host: SessionHost;

  constructor(host: SessionHost, type: (key: string) => void) {
    this.#host = host;
    this.#field = createKeyboardField(type);
    const keyboard = element('label', 'terminal-keyboard', this.#keyboardLabel, this.#field);
    const bar = element('div', 'terminal-bar', this.#status, this.#score, this.#again, keyboard);
    this.#root = element('div', 'terminal', bar, this.grid.box, this.#hint);
    keepAboveKeyboard(this.#field, this.#root, host.stage);
    this.#again.hidden = true;
    this.#again.onclick = () => {
      host.stage.focus({ preventScroll: true });
      host.restart();
    };
    host.element.addStyles(STYLES);
    host.stage.append(this.#root);
  }

  /** Whether "Play again" has the focus, and so has Enter and Space to itself. */
  get isOnButton(): boolean {
    return this.#again.matches(':focus');
  }

  /** Resolves once the element has drawn all that stands round the stage, so that the box can be measured. */
  async laidOut(): Promise<void> {
    const { element } = this.#host;
    this.#host.changed();
    await Reflect.get(element, 'updateComplete');
  }

  connect(signal: AbortSignal): void {
    this.#resizes = new (windowOf(this.#root).ResizeObserver)(() => this.grid.fit());
    this.#resizes.observe(this.grid.box);
    signal.addEventListener('abort', () => this.#resizes?.disconnect());
  }

  caption({ status, score, hint, isOver }: Captions): void {
    const { t } = this.#host;
    if (this.#root.dataset.status !== status) this.#root.dataset.status = status;
    const offersAgain = isOver && !this.#host.locks.has('restart');
    if (this.#again.hidden === offersAgain) {
      if (this.isOnButton) this.#host.stage.focus({ preventScroll: true });
      this.#again.hidden = !offersAgain;
    }
    setText(this.#status, STATUS_TEXTS.has(status) ? t(STATUS_TEXTS.get(status)!) : status);
    setText(this.#score, score);
    setText(this.#hint, hint);
    setText(this.#again, t('playAgain'));
    setText(this.#keyboardLabel, t('keyboard'));
  }

  /** Puts a phone's keyboard away, and leaves the focus in the game. */
  dismissKeyboard(): void {
    if (this.#field.matches(':focus')) this.#host.stage.focus({ preventScroll: true });
  }

  destroy(): void {
    if (this.#root.matches(':focus-within')) this.#host.stage.focus({ preventScroll: true });
    this.#resizes?.disconnect();
    this.#root.remove();
  }
}
