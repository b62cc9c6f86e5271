import type { GameCenterClient } from './client.js';
import type { RoomView } from './table-types.js';

/** A DOM node, a Lit template, or a string, which is shown as text. */
export type SlotContent = object | string | null | undefined;

export interface TableContext extends RoomView {
  /** Plays one of `legalActions`, or any other action that the game takes. A refusal is shown to the person. */
  act(action: unknown): Promise<void>;
  /** The page's language tag. */
  language: string;
  /** Aborts when the person leaves the room or the renderer is replaced. */
  signal: AbortSignal;
}

/** Called whenever the room changes. If it throws, the generic renderer stands in. */
export type TableRenderer = (context: TableContext) => SlotContent;

export interface LobbyContext {
  client: GameCenterClient;
  language: string;
  /** Aborts when the extension is unregistered or the Game Center is removed. */
  signal: AbortSignal;
  /** Asks for `render` to be called again. */
  update(): void;
  openTable(id: string): void;
}

export interface LobbyExtension {
  id: string;
  /** Lower comes first; 0 by default. */
  order?: number;
  /** A heading for the section. */
  title?: string;
  /** Called once, and again after `update()` or a change of language. */
  render(context: LobbyContext): SlotContent;
}
