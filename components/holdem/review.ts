import { css, html, nothing } from 'lit';
import { explain, toError } from '../../src/core/faults.js';
import { runSliced } from '../../src/core/scheduler.js';
import { UNKNOWN_CARD, type Card } from '../../src/holdem/cards.js';
import type { Recording } from '../../src/holdem/frames.js';
import { ownRecording, reviewMatch, type OwnRecord, type ReviewedHand } from '../../src/holdem/review.js';
import type { Words } from '../../src/holdem/table/words.js';
import { STREETS } from '../../src/holdem/types.js';
import { formatPercent } from '../../src/runtime/formats.js';
import { CLOSE_ICON, icon } from '../shared/icon.js';
import { renderCard } from './cards.js';

const REPLAY_ICON = 'M8 5v14l11-7z';

function renderDecision(words: Words, { move, equity }: ReviewedHand['decisions'][number]) {
  const { t } = words;
  const { type, street, amount, to } = move;
  const [text] = type === 'raise' ? words.move('raiseTo', to) : words.move(type, amount);
  const share = equity === null ? '' : formatPercent(t, equity);
  return html`<li>
    <small>${t(`review.${STREETS[street]}`)}</small>
    <span>${text}</span>
    ${share && html`<b .style=${`--share:${100 * equity!}%`}><span class="unseen">${t('equity')}</span> ${share}</b>`}
  </li>`;
}

/** One match's review. It outlives the table, so that a hand's replay comes back to it. */
export class MatchReview {
  isOpen = false;
  #progress = 0;
  #found?: { record: OwnRecord; hands: ReviewedHand[] };
  #error?: Error;
  #work?: AbortController;
  #changed = () => {};
  readonly #load: () => Promise<OwnRecord>;
  readonly #watch: (recording: Recording) => unknown;

  constructor(load: () => Promise<OwnRecord>, watch: (recording: Recording) => unknown) {
    this.#load = load;
    this.#watch = watch;
  }

  open(changed: () => void): void {
    this.isOpen = true;
    this.#changed = changed;
    this.#error = undefined;
    changed();
    if (!this.#found) void this.#find();
  }

  close(): void {
    this.isOpen = false;
    this.#work?.abort();
  }

  render(words: Words, close: () => void) {
    const { t } = words;
    const found = this.#found;
    const cards = (some: Card[]) => some.map((card) => renderCard(words, card, new Set(), 0));
    const renderHand = ({ index, net, cards: own, board, decisions }: ReviewedHand) =>
      html`<li>
        <button data-hand=${index} @click=${() => this.#watch(ownRecording(found!.record, index))}>
          ${icon(REPLAY_ICON)}<span class="unseen">${t('watchReplay')}</span>
          <span>${t('handNumber', { number: index + 1 })}</span>
          <b class=${net > 0 ? 'gain' : 'loss'}>${net > 0 ? '+' : '−'}${words.chips(Math.abs(net))}</b>
        </button>
        <p class="dealt">${cards(own)}<span></span>${cards(board)}</p>
        <ol>
          ${decisions.map((decision) => renderDecision(words, decision))}
        </ol>
        ${own.includes(UNKNOWN_CARD) ? html`<small>${t('review.unknown')}</small>` : nothing}
      </li>`;
    const section = (name: string, hands: ReviewedHand[]) =>
      hands.length
        ? html`<section>
            <h3>${t(name)}</h3>
            <ol>
              ${hands.map(renderHand)}
            </ol>
          </section>`
        : nothing;
    const content = found
      ? html`<small>${t(found.hands.length ? 'review.note' : 'review.nothing')}</small>
          <div class="sections">
            ${section('review.cost', found.hands.filter(({ net }) => net < 0).reverse())}
            ${section(
              'review.won',
              found.hands.filter(({ net }) => net > 0),
            )}
          </div>`
      : this.#error
        ? html`<p role="alert">${explain(this.#error, t)}</p>
            <button @click=${() => this.open(this.#changed)}>${t('retry')}</button>`
        : html`<progress aria-label=${t('review.open')} .value=${this.#progress}></progress>`;
    return html`<div class="review" part="end">
      <div class="heading">
        <h2 tabindex="-1" data-first>${t('review.heading')}</h2>
        <button class="quiet" aria-label=${t('review.close')} title=${t('review.close')} @click=${close}>
          ${icon(CLOSE_ICON)}
        </button>
      </div>
      <div class="found">${content}</div>
    </div>`;
  }

  async #find(): Promise<void> {
    const { signal } = (this.#work = new AbortController());
    const progress = (share: number) => {
      this.#progress = share;
      this.#changed();
    };
    try {
      const record = await this.#load();
      this.#found = { record, hands: await runSliced(reviewMatch(record, progress), signal) };
    } catch (error) {
      if (!signal.aborted) this.#error = toError(error);
    }
    this.#changed();
  }
}

export const reviewStyles = css`
  .review {
    display: flex;
    flex-direction: column;
    grid-area: 1 / 1 / -1 / -1;
    justify-self: center;
    width: min(100%, 760px);
    min-height: 0;
    background: var(--surface);
    --card: 28px;
  }
  .review .heading {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: 4px 0 0 8px;
  }
  .review h2 {
    font-size: 17px;
  }
  .found {
    position: relative;
    display: grid;
    gap: 12px;
    padding: 0 8px 10px;
    overflow: auto;
  }
  .found progress {
    width: 100%;
    accent-color: var(--amber);
  }
  .sections {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(250px, 100%), 1fr));
    gap: 14px 12px;
  }
  .sections h3 {
    margin: 0;
    font-size: 15px;
  }
  .sections section > ol > li {
    display: grid;
    gap: 8px;
    margin-top: 8px;
    padding: 8px 10px 10px;
    border-radius: var(--radius);
    background: var(--well);
  }
  [data-hand] {
    justify-content: start;
    margin: -4px -6px;
    padding: 0 6px 0 2px;
  }
  [data-hand]:not(:hover) {
    background: none;
  }
  [data-hand] b {
    margin-left: auto;
  }
  .review .gain {
    color: color-mix(in srgb, var(--green) 45%, var(--text));
  }
  .review .loss {
    color: color-mix(in srgb, var(--red) 55%, var(--text));
  }
  .review .dealt {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
  }
  .review .dealt > :not(.card) {
    width: 8px;
  }
  .review .card {
    animation: none;
  }
  .sections li ol {
    display: grid;
    grid-template-columns: auto 1fr 32%;
    gap: 2px 10px;
  }
  .sections li li {
    display: grid;
    grid-column: span 3;
    grid-template-columns: subgrid;
    align-items: baseline;
    font-size: 13px;
  }
  .sections li li b {
    text-align: right;
    font-variant-numeric: tabular-nums;
    background: linear-gradient(90deg, var(--green) var(--share), var(--line) 0) left / calc(100% - 42px) 6px
      no-repeat;
  }
`;
