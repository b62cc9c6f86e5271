// What a kind of game brings to friend rooms. Everything round its table is the same for all.
import type { CSSResult } from 'lit';
import type { Translate } from '../../src/core/faults.js';
import type { RoomCard } from '../../src/online/protocol.js';
import type { GameModule } from '../../src/runtime/session.js';
import type { Setup } from '../../src/runtime/shell.js';
import type { AddOn } from '../game/add-on.js';
import type { Visit } from './visit.js';

/**
 * One match in the frame. It is heard as an add-on is, and the frame is updated after each change in the room.
 * Its `setUp` decides what is played, perhaps with `playing`. The room adds its own buttons to the HUD and the end screen.
 */
export type RoomTable = Omit<AddOn, 'styles' | 'texts' | 'connect' | 'renderAbove'>;

/** Its texts are the game's own, or have keys that begin with `room.`. */
export interface RoomKind<Projection = unknown, Details = unknown> {
  rulesVersion: number;
  styles?: CSSResult;
  /** The set-up. They go to the server as the room's options, except `seats`. */
  choices: Readonly<Record<string, readonly string[]>>;
  /** In place of `choices`, where they depend on the game's mode. */
  choicesIn?(mode?: string): RoomKind['choices'];
  /** For a player's first room. A choice that is not here begins at its first value. */
  usual?: Readonly<Record<string, string | undefined>>;
  /** Nobody has to say that they are ready for the first match: it begins when the last seat is taken. */
  isReadyOnSitting?: boolean;
  /** The owner may remove someone who is in the match. */
  mayRemoveInPlay?: boolean;
  /** Names a choice, or one of its values. By default the keys are `<name>` and `<name>.<value>`. */
  wordFor?(t: Translate, name: string, value?: string): string;
  /** A few words each, for the invitation and the room. By default they are the choices made. */
  terms?(t: Translate, card: RoomCard): string[];
  /** A sentence that everyone is shown before they sit down, such as who will see their cards afterwards. */
  note?(t: Translate, options: Readonly<Record<string, string>>, card?: RoomCard): string | undefined;
  /** Called for each match, also for one that is under way or over. The signal aborts when it is no longer on show. */
  open(visit: Visit<Projection, Details>, signal: AbortSignal): RoomTable;
}

/** `setup` is the page's own. */
export type MakeKind = (game: GameModule, setup: Setup) => RoomKind | Promise<RoomKind>;

type LoadKind = () => Promise<{ default: MakeKind }>;

/** A game with a kind of its own brings it, so that no other game's bundle holds it. */
export interface RoomGame extends GameModule {
  loadRoomKind?: LoadKind;
}

/** Each kind is fetched only when a room of its own is wanted. Some games have none. */
export function kindOf({ engine, loadRoomKind }: RoomGame): LoadKind | undefined {
  if (loadRoomKind || !engine) return loadRoomKind;
  if (engine.winningSeat) return () => import('./board/kind.js');
  return engine.opponent || engine.seatToMove ? undefined : () => import('./race/kind.js');
}

/** Has the frame play a table's own module. That is `shared`, and so begins at once and stops for nobody. */
export function playing({ entry, store }: Setup, module: GameModule): Setup {
  const shared: GameModule = { ...module, shared: true, oneRound: true };
  return { store, entry: { ...entry, modes: undefined, load: async () => ({ default: shared }) } };
}

export const wordFor = (kind: RoomKind, t: Translate, name: string, value?: string): string =>
  kind.wordFor?.(t, name, value) ?? t(value === undefined ? name : `${name}.${value}`);

export function termsOf(kind: RoomKind, t: Translate, card: RoomCard): string[] {
  const chosen: Record<string, string | undefined> = { ...card.options, seats: `${card.seats}` };
  const describe = (name: string) =>
    t('room.term', { name: wordFor(kind, t, name), value: wordFor(kind, t, name, chosen[name]) });
  return (
    kind.terms?.(t, card) ??
    Object.keys(kind.choices)
      .filter((name) => chosen[name])
      .map(describe)
  );
}
