import type { Agent } from '../../src/center/agent-types.js';
import type { GameCenterClient } from '../../src/center/client.js';
import type { Recording } from '../../src/holdem/frames.js';
import type { TableSummary } from '../../src/center/table-types.js';
import type { CenterRooms } from '../online/center-rooms.js';
import type { LateElement } from '../shared/late-element.js';
import type { Faces } from './faces.js';
import type { Words } from './words.js';

/** The element, as what is inside it sees it. */
export interface CenterElement extends LateElement {
  client?: GameCenterClient;
  exitLabel?: string;
  server?: string;
  drawer?: 'open' | 'collapsed';
}

export type Tab = 'lobby' | 'agents' | 'arena' | 'tables';

/** What a screen may ask of the frame around it. */
export interface Shell {
  readonly element: CenterElement;
  readonly words: Words;
  readonly faces: Faces;
  /** With `server`, once they have loaded. */
  readonly friendRooms?: CenterRooms;
  /** False while the center is collapsed, hidden, off screen or removed. */
  readonly isSeen: boolean;
  update(): void;
  notify(text: string, tone?: 'done' | 'refused'): void;
  /** Runs what the person asked for and shows why if it fails. While it runs, the same `name` does nothing. */
  attempt(name: string, work: () => unknown): Promise<void>;
  isPending(name: string): boolean;

  showTab(tab: Tab): void;
  showAgent(agent: Agent): void;
  showLaboratory(agent: Agent): void;
  showGame(id: string): Promise<void>;
  showRoom(table: Pick<TableSummary, 'id'>): Promise<void>;
  showRecording(recording: Recording): Promise<void>;
}

export interface Screen {
  render(): unknown;
  /** It is a game's frame, whose own bar stands in for the toolbar. */
  readonly isFramed?: boolean;
  /** Leaves for the screen that led here. Absent on a tab's own screen. */
  readonly back?: () => void;
  /** Called before each render, to start or stop work as `Shell.isSeen` says. */
  follow?(): void;
  /** Another screen has taken its place. */
  leave?(): void;
}
