import { replayFrames } from '../holdem/frames.js';
import type { Projection } from '../holdem/projection.js';
import { MAX_REPLAY_LENGTH } from '../holdem/read-replay.js';
import { readText } from './files.js';
import { framesOfHand, readHistoryFile, readReplayFile, type PassedOver } from './replay-files.js';
import type { ReplayKind } from './table-types.js';

/** Hands to step through. */
export interface Recording {
  kind: ReplayKind;
  hands: number;
  passedOver?: PassedOver[];
  /** The steps of one hand, counted from 0. A PHH hand that is against the rules throws. */
  frames(hand: number): Projection[];
}

async function readJson(text: string): Promise<Recording> {
  const replay = await readReplayFile(text);
  return { kind: replay.kind, hands: replay.hands.length, frames: (hand) => replayFrames(replay, hand) };
}

/** Reads a replay or a PHH file, whatever it is called. A replay is first played through the rules. */
export async function readRecording(file: Blob | string): Promise<Recording> {
  const text = await readText(file, MAX_REPLAY_LENGTH);
  // TOML never begins with a brace.
  if (text.trimStart().startsWith('{')) return readJson(text);
  const { histories, passedOver } = readHistoryFile(text);
  return {
    kind: 'phh',
    hands: histories.length,
    passedOver,
    frames: (hand) => framesOfHand(histories[hand]),
  };
}
