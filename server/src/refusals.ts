// The checks that rooms, tables and contests all make of a request.
import { MoveError, OnlineError } from 'mini-games-panel/online/serving';

/** Of rules, or of an opponent. A client that names no version is not held to one. */
export function demandVersion(theirs: number | undefined, ours: number): void {
  if (theirs !== undefined && theirs !== ours) throw new OnlineError('reload');
}

/** The names in `typed` are in lower case. */
export function demandKnownOptions(typed: string[], known: string[]): void {
  const unknown = typed.find((name) => !known.some((each) => each.toLowerCase() === name));
  if (unknown) throw new RangeError(`${unknown} is not one of its options: ${known.join(', ')}`);
}

/** Turns a refusal by the rules into one that the player is told of. */
export function demandLegal(play: () => void): void {
  try {
    play();
  } catch (error) {
    throw error instanceof MoveError ? new OnlineError('illegal', { cause: error.message }) : error;
  }
}
