import { toError } from '../core/faults.js';
import type { Action, Outcome } from '../core/engine.js';
import type { Replay } from '../core/replay.js';
import type { ContestResult } from '../core/contest-result.js';
import type { PauseReason } from './pauses.js';
import type { UnsavedReason } from './store.js';

export type GameStatus = 'loading' | 'ready' | 'playing' | 'paused' | 'ended' | 'error';

export interface GameDetail {
  game: string;
  score: number;
}

export interface ScoreDetail extends GameDetail {
  best: number;
}

export interface PauseDetail extends GameDetail {
  reason: PauseReason;
}

/** Who took an action. `page` is a call of `act`, `undo` or `hint`. */
export type Mover = 'player' | 'opponent' | 'page';

export interface MoveDetail extends GameDetail {
  action: Action;
  by: Mover;
}

export interface EndDetail extends GameDetail {
  outcome: Outcome;
  timeMs: number;
  /** Null for canvas and text plugins. Hold'em gives its own public replay. */
  replay: Replay | null;
  /** Only for a contest's ranked attempt: the server's word on it, or null if the server refuses to give one. */
  contest?: Promise<ContestResult | null>;
}

export interface ErrorDetail extends GameDetail {
  error: Error;
}

export interface StorageDetail extends GameDetail {
  saved: boolean;
  /** Null once progress is saved again. */
  reason: UnsavedReason | null;
}

export interface ActionDetail extends GameDetail {
  /** What the notice said. */
  text: string;
  /** The label of its button. */
  action: string;
}

export interface GameEventMap {
  'mg-ready': CustomEvent<GameDetail>;
  'mg-start': CustomEvent<GameDetail>;
  'mg-pause': CustomEvent<PauseDetail>;
  'mg-resume': CustomEvent<GameDetail>;
  'mg-score': CustomEvent<ScoreDetail>;
  'mg-move': CustomEvent<MoveDetail>;
  'mg-end': CustomEvent<EndDetail>;
  'mg-error': CustomEvent<ErrorDetail>;
  'mg-storage': CustomEvent<StorageDetail>;
}

export interface PanelEventMap {
  'mg-open': CustomEvent<GameDetail>;
  'mg-close': CustomEvent<GameDetail>;
  'mg-select': CustomEvent<GameDetail>;
  'mg-action': CustomEvent<ActionDetail>;
}

declare global {
  interface GlobalEventHandlersEventMap extends GameEventMap, PanelEventMap {}
}

export function emit(element: Element, type: string, detail: object): void {
  element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}

/** For a failure outside any round, such as a file that did not arrive. */
export const emitError = (
  element: Element & { game?: string },
  thrown: unknown,
  game = element.game ?? '',
): void => emit(element, 'mg-error', { game, score: 0, error: toError(thrown) });
