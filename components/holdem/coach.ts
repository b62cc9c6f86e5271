import { html, nothing, type ReactiveControllerHost } from 'lit';
import { runSliced } from '../../src/core/scheduler.js';
import { coachInSteps, type Advice } from '../../src/holdem/agents/coach.js';
import type { Projection } from '../../src/holdem/projection.js';
import type { Words } from '../../src/holdem/table/words.js';
import { describeAction } from './dock.js';

const percent = (share: number) => `${Math.round(share * 100)}%`;

function renderAdvice(words: Words, projection: Projection, advice: Advice) {
  const { t } = words;
  const { action, reason, equity, potOdds, threshold } = advice;
  const gauge = (name: string, share: number) =>
    html`<p class="gauge ${name}" .style=${`--share:${percent(share)}`}>
      ${t(name)} <b>${percent(share)}</b>
    </p>`;
  return html`${gauge('equity', equity)} ${gauge('potOdds', potOdds)}
    <p class="suggestion">${t('suggestion')} <b>${describeAction(words, projection, action).join(' ')}</b></p>
    <p>${t(`reason.${reason}`, { equity: percent(equity), threshold: percent(threshold) })}</p>`;
}

/** The coach's panel. It thinks only when it is drawn, in short slices, and from the projection alone. */
export class Coach {
  readonly #host: ReactiveControllerHost;
  #asked?: { projection: Projection; advice?: Advice | null };

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
  }

  render(words: Words, projection: Projection) {
    if (projection !== this.#asked?.projection) void this.#ask(projection);
    const advice = this.#asked?.advice;
    return html`<div class="coach" aria-live="polite">
        ${advice ? renderAdvice(words, projection, advice) : nothing}
        ${projection.legal ? nothing : html`<p>${words.t('coachWaits')}</p>`}
      </div>
      <small>${words.t('coachNote')}</small>`;
  }

  async #ask(projection: Projection): Promise<void> {
    const asked = (this.#asked = { projection });
    Object.assign(asked, { advice: await runSliced(coachInSteps(projection)) });
    this.#host.requestUpdate();
  }
}
