import { html, nothing, type ReactiveControllerHost } from 'lit';
import { runSliced } from '../../src/core/scheduler.js';
import { coachInSteps, type Advice, type Why } from '../../src/holdem/agents/coach.js';
import type { Projection } from '../../src/holdem/projection.js';
import type { Words } from '../../src/holdem/table/words.js';
import { formatPercent } from '../../src/runtime/formats.js';
import { describeAction } from './dock.js';

/** The keys that name the figure and what it had to reach. */
const GAUGES: Record<Why, [figure: string, needed?: string]> = {
  play: ['gauge.rank', 'gauge.toPlay'],
  pass: ['gauge.rank', 'gauge.toPlay'],
  free: ['equity'],
  bet: ['equity', 'gauge.toBet'],
  check: ['equity', 'gauge.toBet'],
  raise: ['equity', 'gauge.toRaise'],
  raiseAlone: ['gauge.alone', 'gauge.toRaise'],
  call: ['equity', 'gauge.toCall'],
  callAhead: ['equity', 'gauge.toCall'],
  fold: ['equity', 'gauge.toCall'],
  foldAhead: ['equity', 'gauge.toCall'],
};

function renderAdvice(words: Words, projection: Projection, { action, grounds }: Advice) {
  const { t } = words;
  const { why, figure, needed } = grounds;
  const [figureName, neededName] = GAUGES[why];
  const isRank = figureName === 'gauge.rank';
  // A longer bar is always the stronger hand.
  const gauge = (look: string, name: string, percent: number) =>
    html`<p class="gauge ${look}" .style=${`--share:${isRank ? 100 - percent : percent}%`}>
      ${t(name)}
      <b
        >${isRank ? t('gauge.top', { share: formatPercent(t, percent / 100) }) : formatPercent(t, percent / 100)}</b
      >
    </p>`;
  return html`${gauge('equity', figureName, figure)}
    ${neededName && needed !== null ? gauge('needed', neededName, needed) : nothing}
    <p class="suggestion">${t('suggestion')} <b>${describeAction(words, projection, action)[0]}</b></p>
    <p>${t(`why.${why}`)}</p>`;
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
