import { html, nothing } from 'lit';
import type { Agent, ResolvedVersion } from '../../../src/center/agent-types.js';
import type { Tables } from '../../../src/center/table-types.js';
import { MAX_HANDS } from '../../../src/holdem/limits.js';
import { shortNameOf } from '../../../src/holdem/table/regular-texts.js';
import { MAX_SEATS, MIN_SEATS } from '../../../src/holdem/types.js';
import { Disclosure } from '../../shared/disclosure.js';
import { AgentPicker } from '../agent-picker.js';
import { agentName, agentStyle, biographyOf, latestOf, versionChoices } from '../agent-words.js';
import { choice, field, submit, submitButton, type FieldEvent } from '../controls.js';
import type { Shell } from '../shell.js';

const SEAT_COUNTS = Array.from({ length: MAX_SEATS - MIN_SEATS + 1 }, (_, index) => MIN_SEATS + index);
const HANDS_PER_LEVEL = [0, 5, 10, 20];
const MATCH_LENGTHS = [MAX_HANDS, 10, 30, 100];
const TURN_CLOCKS_MS = [20_000, 60_000, 0];
const MAX_TYPED_CHIPS = 1e9;

/** Where a seat lies on the oval, in percent. Seat 0, the person's, is at the bottom. */
function placeOf(seat: number, seats: number): string {
  const angle = (2 * Math.PI * seat) / seats;
  return `left:${50 - 50 * Math.sin(angle)}%;top:${50 + 50 * Math.cos(angle)}%`;
}

const latest = (agent: Agent): ResolvedVersion => ({ agent, published: latestOf(agent)! });

/** The form for a new Hold'em table: who sits where, and for what stakes. */
export class HoldemSetup {
  readonly #shell: Shell;
  readonly #dealer: Pick<Tables, 'create' | 'turnMs'>;
  readonly #picker: AgentPicker;
  readonly #menu: Disclosure;
  readonly #form = {
    seats: 6,
    stack: 2000,
    smallBlind: 10,
    bigBlind: 20,
    handsPerLevel: 10,
    maxHands: MAX_HANDS,
  };
  /** Version ids by opponent, where the person has chosen one. */
  readonly #chosen: (string | undefined)[] = [];
  #turnMs?: number;
  #previewed = 0;

  constructor(shell: Shell, dealer: Pick<Tables, 'create' | 'turnMs'>) {
    this.#shell = shell;
    this.#dealer = dealer;
    this.#turnMs = dealer.turnMs;
    this.#picker = new AgentPicker(shell);
    this.#menu = new Disclosure(shell.element);
  }

  /** `agents` all have a published version. */
  render(agents: readonly Agent[]) {
    if (!agents.length) return nothing;
    const shell = this.#shell;
    const opponents = this.#seat(agents);
    const previewed = Math.min(this.#previewed, opponents.length - 1);
    const deal = async () => {
      const { stack, smallBlind, bigBlind, handsPerLevel, maxHands } = this.#form;
      const structure = { stack, smallBlind, bigBlind, handsPerLevel, maxHands, turnMs: this.#turnMs };
      const ids = opponents.map(({ published }) => published.id);
      await shell.showRoom(
        await this.#dealer.create({ ...structure, opponents: ids, name: shell.words.t('you') }),
      );
    };
    return html`<form class="card setup" @submit=${submit(shell, 'deal', deal)}>
      ${this.#renderFelt(opponents, previewed)} ${this.#renderPreview(agents, opponents, previewed)}
      <div class="stakes">${this.#renderStakes()}${submitButton(shell, 'deal')}</div>
    </form>`;
  }

  /** Seats that the person has not filled go to those who are not yet at the table. */
  #seat(agents: readonly Agent[]): ResolvedVersion[] {
    const chosen = Array.from({ length: this.#form.seats - 1 }, (_, seat) => {
      const isChosen = ({ id }: { id: string }) => id === this.#chosen[seat];
      const agent = this.#chosen[seat] ? agents.find(({ versions }) => versions.some(isChosen)) : undefined;
      return agent && { agent, published: agent.versions.find(isChosen)! };
    });
    const free = agents.filter((agent) => !chosen.some((seat) => seat?.agent === agent));
    return chosen.map((version, seat) => version ?? latest(free.shift() ?? agents[seat % agents.length]));
  }

  #renderFelt(opponents: ResolvedVersion[], previewed: number) {
    const { faces, words } = this.#shell;
    const { t, whole } = words;
    const { seats, smallBlind, bigBlind } = this.#form;
    const preview = (index: number) => {
      this.#previewed = index;
      this.#shell.update();
    };
    return html`<div class="room-plan" role="group" aria-label=${t('seats')}>
      <div class="felt">
        <p aria-hidden="true"><small>${t('blinds')}</small>${whole(smallBlind)} / ${whole(bigBlind)}</p>
        <span class="seat you" .style=${placeOf(0, seats)}>${t('you')}</span>
        ${opponents.map(
          ({ agent }, index) =>
            html`<button
              type="button"
              class="seat"
              aria-pressed=${index === previewed}
              aria-label=${`${t('seatNumber', { number: index + 2 })}: ${agentName(agent, t)}`}
              .style=${placeOf(index + 1, seats)}
              @click=${() => preview(index)}
            >
              ${faces.render(agent)}<span>${shortNameOf({ name: agent.name, agent }, t)}</span>
            </button>`,
        )}
      </div>
    </div>`;
  }

  #renderPreview(agents: readonly Agent[], opponents: ResolvedVersion[], seat: number) {
    const { t } = this.#shell.words;
    const { agent, published } = opponents[seat];
    const choose = (id: string) => {
      // The others stay where the person saw them, except that two who would meet themselves change places.
      opponents.forEach(
        (other, index) =>
          (this.#chosen[index] = other.published.id === id ? published.id : other.published.id),
      );
      this.#chosen[seat] = id;
      this.#menu.close();
      this.#shell.update();
    };
    const content = () =>
      this.#picker.render(
        agents.map(latest),
        (other) => other.agent === agent,
        (other) => choose(other.published.id),
      );
    return html`<div class="seat-preview">
      <div aria-live="polite">
        <p class="eyebrow">${t('seatNumber', { number: seat + 2 })} · ${agentStyle(agent, t, published)}</p>
        <h3 class="name">${agentName(agent, t)}</h3>
        <p class="prose">${biographyOf(agent, t)}</p>
      </div>
      <div class="row">
        ${this.#menu.render({ label: t('changePlayer'), content, classes: 'up' })}
        ${choice(t('version'), versionChoices(agent, t), published.id, choose)}
      </div>
    </div>`;
  }

  #renderStakes() {
    const { t, whole } = this.#shell.words;
    const form = this.#form;
    const set = (name: keyof typeof form) => (value: number) => {
      form[name] = value;
      this.#shell.update();
    };
    const list = (name: keyof typeof form, values: number[], text: (value: number) => string) =>
      choice(
        t(name),
        values.map((value) => [value, text(value)] as const),
        form[name],
        set(name),
      );
    const chips = (name: keyof typeof form, min: number) =>
      field(
        t(name),
        html`<input
          type="number"
          required
          min=${min}
          max=${MAX_TYPED_CHIPS}
          value=${form[name]}
          @input=${({ target }: FieldEvent) => set(name)(+target.value)}
        />`,
      );
    return [
      list('seats', SEAT_COUNTS, whole),
      chips('stack', form.bigBlind),
      chips('smallBlind', 1),
      chips('bigBlind', form.smallBlind),
      list('handsPerLevel', HANDS_PER_LEVEL, (count) => t(count ? 'everyHands' : 'never', { count })),
      list('maxHands', MATCH_LENGTHS, (count) => t(count < MAX_HANDS ? 'handCount' : 'toTheEnd', { count })),
      this.#renderClock(),
    ];
  }

  /** Only a client that names its own turn clock is known to take another. */
  #renderClock() {
    const { t } = this.#shell.words;
    const { turnMs } = this.#dealer;
    if (turnMs === undefined) return nothing;
    const clocks = [...new Set([...TURN_CLOCKS_MS, turnMs])].map(
      (ms) => [ms, t(ms ? 'seconds' : 'noClock', { count: ms / 1000 })] as const,
    );
    return choice(t('turnClock'), clocks, this.#turnMs, (ms) => (this.#turnMs = ms));
  }
}
