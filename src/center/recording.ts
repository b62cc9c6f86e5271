import { recordingOf, stepsAtMost, type Recording } from '../holdem/frames.js';
import { MAX_REPLAY_LENGTH } from '../holdem/read-replay.js';
import { readText } from './files.js';
import { framesOfHand, readHistoryFile, readReplayFile, type PassedOver } from './replay-files.js';

/** Reads a replay or a PHH file, whatever it is called. A replay is first played through the rules. */
export async function readRecording(file: Blob | string): Promise<Recording & { passedOver?: PassedOver[] }> {
  const text = await readText(file, MAX_REPLAY_LENGTH);
  // TOML never begins with a brace.
  if (text.trimStart().startsWith('{')) return recordingOf(await readReplayFile(text));
  const { histories, passedOver } = readHistoryFile(text);
  return {
    kind: 'phh',
    hands: histories.length,
    passedOver,
    stepsIn: (hand) => stepsAtMost(histories[hand].actions),
    frames: (hand) => framesOfHand(histories[hand]),
  };
}
