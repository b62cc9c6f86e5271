import { html, nothing } from 'lit';
import type { BoardQuery } from '../../src/online/contest-protocol.js';
import { formatDate } from '../../src/runtime/formats.js';
import { DAY_MS, dayNumberOf, dayOf } from '../../src/runtime/streak.js';
import { BACK_ICON } from '../shared/aside.js';
import { icon } from '../shared/icon.js';
import type { BoardHost } from './view.js';

const LENGTHS = { day: 1, week: 7, all: 0 };
const STEPS = { earlier: [1, BACK_ICON], later: [-1, 'm10 6 6 6-6 6'] } as const;
/** The first of January 1970 was a Thursday. */
const DAYS_AFTER_MONDAY = 3;

type Span = keyof typeof LENGTHS;

/** Which stretch of time the board covers. */
export class Periods {
  /** The server's date, once a board has told it. */
  today?: string;
  #span: Span = 'day';
  /** Left out for the present day or week, which then follows the server's calendar. */
  #day?: string;
  readonly #host: BoardHost;

  constructor(host: BoardHost) {
    this.#host = host;
  }

  get query(): Pick<BoardQuery, 'period' | 'day'> {
    return { period: this.#span === 'day' && !this.#day ? 'today' : this.#span, day: this.#day };
  }

  get name(): string {
    const { t } = this.#host.language;
    const [span, day] = [this.#span, this.#day];
    if (!day) return t(`leaderboard.present.${span}`);
    const number = dayNumberOf(day);
    if (span === 'day')
      return number + 1 === dayNumberOf(this.today!)
        ? t('leaderboard.yesterday')
        : formatDate(t, 'day', number * DAY_MS);
    const monday = number - ((number + DAYS_AFTER_MONDAY) % LENGTHS.week);
    return formatDate(t, 'day', monday * DAY_MS, (monday + LENGTHS.week - 1) * DAY_MS);
  }

  render(): unknown {
    const { t } = this.#host.language;
    const renderSpan = (span: Span) =>
      html`<label>
        <input
          class="unseen"
          type="radio"
          name="span"
          .checked=${span === this.#span}
          @change=${() => this.#show(span)}
        />
        ${t(`leaderboard.span.${span}`)}
      </label>`;
    const stepper = html`<div class="stepper">
      ${this.#renderStep('earlier')}<b aria-live="polite">${this.name}</b>${this.#renderStep('later')}
    </div>`;
    return html`<div part="periods" class="periods">
      <div class="choice" role="radiogroup" aria-label=${t('leaderboard.period')}>
        ${(['day', 'week', 'all'] as const).map(renderSpan)}
      </div>
      ${this.#span === 'all' ? nothing : stepper}
    </div>`;
  }

  /** A spent one keeps the focus. */
  #renderStep(name: keyof typeof STEPS) {
    const [back, path] = STEPS[name];
    const { today } = this;
    const isSpent = !today || (back < 0 && !this.#day);
    const step = () => {
      const day = dayOf(dayNumberOf(this.#day ?? today!) - back * LENGTHS[this.#span]);
      this.#show(this.#span, day < today! ? day : undefined);
    };
    const label = this.#host.language.t(`leaderboard.${name}`);
    return html`<button
      class="quiet"
      aria-label=${label}
      title=${label}
      aria-disabled=${isSpent}
      @click=${() => isSpent || step()}
    >
      ${icon(path)}
    </button>`;
  }

  #show(span: Span, day?: string): void {
    [this.#span, this.#day] = [span, day];
    this.#host.requestUpdate();
  }
}
