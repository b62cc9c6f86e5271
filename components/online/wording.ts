// How rooms and people are spoken of, in a game's frame and in the panel's list alike.
import { html } from 'lit';
import type { Translate } from '../../src/core/faults.js';
import type { RaceDetails } from '../../src/online/contest-protocol.js';
import type { Member, RoomCard } from '../../src/online/protocol.js';
import { formatNumber } from '../../src/runtime/formats.js';

/** The isolates keep a name that is written from right to left from turning the sentence round it. */
export function nameOf(t: Translate, member?: Pick<Member, 'name'> | null): string {
  const name = member?.name || t('room.someone');
  return /[\u0590-\u08ff\p{Script=Adlam}]/u.test(name) ? `\u2068${name}\u2069` : name;
}

const HUES = ['blue', 'orange', 'green', 'pink', 'purple', 'teal', 'yellow', 'red'] as const;

/** With their initial, it stands for someone where their name has no room. */
export const hueOf = ({ id }: Pick<Member, 'id'>) => HUES[(id - 1) % HUES.length];

export const initialOf = ({ name }: Pick<Member, 'name'>): string =>
  new Intl.Segmenter().segment(name || '?').containing(0)!.segment;

/** Such as 2½. */
export const formatPoints = (t: Translate, points: number): string =>
  points % 1 === 0.5 ? `${Math.floor(points) || ''}½` : formatNumber(t, Math.round(100 * points) / 100);

/** In a race it is everyone's turn until their round has ended, which only a followed room can tell. */
export function isOwnTurn({ status, seat, toMove, table }: RoomCard & { table?: unknown }): boolean {
  const { phase, results }: Partial<RaceDetails> = Object(table);
  return status === 'playing' && seat !== null && (phase === 'racing' ? !results?.[seat] : seat === toMove);
}

/** Who else sits there, or the code while nobody does. */
export function describeCompany(t: Translate, { members, you, invitation }: RoomCard): string {
  const others = members.filter(({ id, seat }) => id !== you && seat !== null);
  if (!others.length) return invitation;
  return t('room.with', { names: others.map((other) => nameOf(t, other)) });
}

export const describeStatus = (t: Translate, card: RoomCard): string =>
  t(isOwnTurn(card) ? 'online.yourTurn' : `room.status.${card.status}`);

/** It takes a whole link too. */
export const renderCodeField = (t: Translate) =>
  html`<label class="field">
    <span>${t('room.codeOrLink')}</span>
    <input
      name="code"
      required
      data-first
      placeholder="XXXX-XXXX"
      autocomplete="off"
      autocapitalize="characters"
      spellcheck="false"
      enterkeyhint="go"
    />
  </label>`;
