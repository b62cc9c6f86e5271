import type { Action } from '../../src/holdem/types.js';
import type { SoundName } from '../../src/runtime/sound.js';

export interface TableDownload {
  /** Already in the reader's language, as is `note`. */
  label: string;
  note?: string;
  save(): unknown;
}

/** What the table may ask for. A control shows only when its action is given. */
export interface TableActions {
  /** Without it the table is a viewer, and has no dock. */
  act?(action: Action): void;
  /** Cuts short the pause after a hand. */
  next?(): void;
  returnToTable?(): void;
  rematch?(): void;
  /** Goes back to the choice of seats and stakes, where there is no lobby. */
  changeTable?(): void;
  lobby?(): void;
  /** Offered with the final standings, behind one disclosure. */
  downloads?: readonly TableDownload[];
  /** The person changed the deck; keep the choice and pass it back as `fourColour`. */
  chooseDeck?(fourColour: boolean): void;
  sound?(name: SoundName): void;
}
