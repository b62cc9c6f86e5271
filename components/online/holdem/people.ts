import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { CLOCK_WARNING_MS } from '../../../src/core/room.js';
import type { Words } from '../../../src/holdem/table/words.js';
import type { HoldemDetails, HoldemRequest } from '../../../src/online/protocol.js';
import type { Projection } from '../../../src/holdem/projection.js';
import type { Company } from '../../holdem/felt.js';
import type { Visit } from '../visit.js';
import type { PacedRoom } from './paced-room.js';
import { peopleStyles } from './styles.js';

export type HoldemVisit = Visit<Projection, HoldemDetails>;

const LEDGER_ICON = 'M6 3h12v18l-3-2-3 2-3-2-3 2zM9.5 8h5M9.5 12h5';

const secondsOf = (ms: number) => Math.ceil(ms / 1000);

/** What the people at a table add to it: their clocks, who is away, and the ledger. */
export class People implements Company {
  readonly styles = peopleStyles;
  readonly wording = { away: 'room.holdem.away', returnToTable: 'room.holdem.back' };
  readonly panel = {
    name: 'room.holdem.ledger',
    icon: LEDGER_ICON,
    render: (words: Words) => [this.#renderRequests(words), this.#renderLedger(words)],
  };

  readonly #visit: HoldemVisit;
  readonly #room: PacedRoom;

  constructor(visit: HoldemVisit, room: PacedRoom) {
    this.#visit = visit;
    this.#room = room;
  }

  /** The viewer has a seat, and chips. */
  get isPlaying(): boolean {
    const { seat, seats } = this.#room.view.projection;
    return seat !== null && seats[seat].status !== 'out';
  }

  renderMark(words: Words, seat: number): unknown {
    const { mover, projection } = this.#room.view;
    const absence = projection.phase !== 'finished' && this.#absenceOf(seat);
    const mark = absence ? html`<span class="absence">${words.t(`room.holdem.${absence}`)}</span>` : nothing;
    if (mover?.seat !== seat) return mark;
    const { turnMs, bankMs, share } = mover;
    const look = turnMs + bankMs <= CLOCK_WARNING_MS ? 'late' : turnMs ? '' : 'banked';
    const label = words.t('room.holdem.timeLeft', { turn: secondsOf(turnMs), bank: secondsOf(bankMs) });
    return html`${mark}<span class="seat-clock ${look}" role="timer" aria-label=${label}>
        ${keyed(mover, html`<i .style=${`scale:${share} 1;animation-duration:${turnMs || bankMs}ms`}></i>`)}
        <span>
          ${turnMs || !bankMs ? secondsOf(turnMs) : nothing}${bankMs ? html`<em>+${secondsOf(bankMs)}</em>` : nothing}
        </span>
      </span>`;
  }

  renderNote({ t }: Words): unknown {
    const { details, isCurrent, view } = this.#room;
    if (view.projection.phase === 'finished') return nothing;
    const isResting = details.isResting && isCurrent && !view.away;
    const key = isResting ? 'resting' : details.isLastHand && 'lastHand';
    return html`<p class="table-note" role="status">${key ? t(`room.holdem.${key}`) : nothing}</p>`;
  }

  renderNet(words: Words, stack: number): unknown {
    const net = stack - +this.#visit.view.options.stack;
    const sign = net > 0 ? '+' : net ? '−' : '';
    return html`<b class="net ${net > 0 ? 'up' : net ? 'down' : ''}"
      >${sign}${words.chips(Math.abs(net))}</b
    >`;
  }

  #absenceOf(seat: number): 'hasLeft' | 'isAway' | undefined {
    const { away, left } = this.#room.details;
    const visit = this.#visit;
    if (left.includes(seat)) return 'hasLeft';
    if (away.includes(seat) || visit.member(visit.view.lineup[seat]?.id)?.isHere === false) return 'isAway';
  }

  #renderRequests({ t }: Words) {
    const visit = this.#visit;
    const { details, view } = this.#room;
    const button = (type: HoldemRequest['type'], key: string) =>
      html`<button @click=${() => visit.attempt(visit.room.ask({ type }))}>
        ${t(`room.holdem.${key}`)}
      </button>`;
    const presence = view.away ? button('back', 'back') : button('away', 'sitOut');
    const ending = details.isLastHand ? button('play-on', 'playOn') : button('end', 'end');
    return html`<div class="requests">
      ${this.isPlaying ? presence : nothing}${visit.own?.isOwner ? ending : nothing}
    </div>`;
  }

  /** As of the last finished hand. */
  #renderLedger(words: Words) {
    const { t } = words;
    const { projection } = this.#room.view;
    const { lineup, options } = this.#visit.view;
    const hasBanks = +options.clock && +options.timeBank;
    const bankOf = (seat: number) =>
      lineup[seat] ? t('room.holdem.seconds', { count: secondsOf(this.#room.details.banksMs[seat]) }) : '';
    const rows = projection.standings.map(
      ({ seat, stack }) =>
        html`<tr>
          <th scope="row">${words.name(projection, seat)}</th>
          <td>${words.chips(stack)}</td>
          <td>${this.renderNet(words, stack)}</td>
          ${hasBanks ? html`<td>${bankOf(seat)}</td>` : nothing}
        </tr>`,
    );
    const columns = [
      'players',
      'room.holdem.stack',
      'room.holdem.net',
      ...(hasBanks ? ['room.holdem.bank'] : []),
    ];
    return html`<table class="ledger">
      <thead>
        <tr>
          ${columns.map((key) => html`<th scope="col">${t(key)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows}
      </tbody>
    </table>`;
  }
}
