import { runSliced } from '../core/scheduler.js';
import { historyFrames, replayFrames } from '../holdem/frames.js';
import { messageOf } from '../holdem/limits.js';
import { checked, splitHands } from '../holdem/phh.js';
import type { Projection } from '../holdem/projection.js';
import { demandValid, MAX_REPLAY_LENGTH, readReplayInSteps } from '../holdem/read-replay.js';
import { CenterError } from './errors.js';
import { readText } from './files.js';
import type { ReplayKind } from './table-types.js';

/** Hands to step through. */
export interface Recording {
  kind: ReplayKind;
  hands: number;
  /** The steps of one hand, counted from 0. A PHH hand that is against the rules throws. */
  frames(hand: number): Projection[];
}

async function readJson(text: string): Promise<Recording> {
  const replay = await runSliced(readReplayInSteps(text));
  if (!replay.hands.length) throw new CenterError('no-hands');
  await demandValid(replay).catch((error) => {
    throw new CenterError('damaged', { cause: messageOf(error) });
  });
  return { kind: replay.kind, hands: replay.hands.length, frames: (hand) => replayFrames(replay, hand) };
}

/** Reads a replay or a PHH file, whatever it is called. A replay is first played through the rules. */
export async function readRecording(file: Blob | string): Promise<Recording> {
  const text = await readText(file, MAX_REPLAY_LENGTH);
  // TOML never begins with a brace.
  if (text.trimStart().startsWith('{')) return readJson(text);
  const histories = splitHands(text);
  return {
    kind: 'phh',
    hands: histories.length,
    frames: (hand) => historyFrames(checked(histories[hand].fields)),
  };
}
