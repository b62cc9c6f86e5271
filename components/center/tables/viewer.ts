import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Recording } from '../../../src/center/recording.js';
import type { Projection } from '../../../src/holdem/projection.js';
import { filledTo } from '../../shared/slider.js';
import { heading, iconButton, type FieldEvent } from '../controls.js';
import type { Screen, Shell } from '../shell.js';
import { backButton } from '../toolbar.js';
import { renderHoldemTable } from './holdem-table.js';

/** Steps through a replay or a PHH file. */
export class Viewer implements Screen {
  readonly #shell: Shell;
  readonly #recording: Recording;
  #hand = 0;
  #step = 0;
  #frames: { projection: Projection }[] = [];
  #fault: unknown;

  constructor(shell: Shell, recording: Recording) {
    this.#shell = shell;
    this.#recording = recording;
    this.#openHand(0);
  }

  back(): void {
    this.#shell.showTab('tables');
  }

  renderToolbar(): unknown {
    const shell = this.#shell;
    const { t, whole } = shell.words;
    const { hands } = this.#recording;
    const choose = ({ target }: FieldEvent) => this.#openHand(Math.round(+target.value) - 1);
    return html`${backButton(shell, 'tables')}
      <span class="kind muted">${t(`replay.${this.#recording.kind}`)}</span>
      <label class="hand">
        ${t('hand')}
        <input type="number" min="1" max=${hands} .value=${live(`${this.#hand + 1}`)} @change=${choose} />
        / ${whole(hands)}
      </label>`;
  }

  render(): unknown {
    const shell = this.#shell;
    const { t, explain } = shell.words;
    const frame = this.#frames[this.#step];
    const steps = Math.max(1, this.#frames.length);
    const position = t('step', { number: this.#step + 1, count: steps });
    const isFirst = !this.#hand && !this.#step;
    const isLast = this.#hand === this.#recording.hands - 1 && this.#step === steps - 1;
    return html`${
        frame
          ? renderHoldemTable(shell, frame)
          : html`<div class="empty" role="alert">
              ${heading(t('badHand'))}
              <p class="muted">${explain(this.#fault)}</p>
            </div>`
      }
      <div class="stepper">
        ${iconButton(t('previousStep'), 'back', () => isFirst || this.#goTo(this.#step - 1), isFirst)}
        <input
          type="range"
          data-first
          max=${steps - 1}
          .style=${filledTo(this.#step / Math.max(1, steps - 1))}
          aria-label=${t('position')}
          aria-valuetext=${position}
          .value=${live(`${this.#step}`)}
          @input=${({ target }: FieldEvent) => this.#goTo(+target.value)}
        />
        ${iconButton(t('nextStep'), 'forward', () => isLast || this.#goTo(this.#step + 1), isLast)}
        <small class="muted">${position}</small>
      </div>`;
  }

  /** A step past either end of a hand leads into the hand beside it. */
  #goTo(step: number): void {
    if (step < 0) {
      this.#openHand(this.#hand - 1);
      this.#step = Math.max(0, this.#frames.length - 1);
    } else if (step >= this.#frames.length) this.#openHand(this.#hand + 1);
    else this.#step = step;
    this.#shell.update();
  }

  #openHand(hand: number): void {
    this.#hand = Math.max(0, Math.min(this.#recording.hands - 1, hand));
    this.#step = 0;
    try {
      this.#frames = this.#recording.frames(this.#hand).map((projection) => ({ projection }));
    } catch (error) {
      this.#frames = [];
      this.#fault = error;
    }
    this.#shell.update();
  }
}
