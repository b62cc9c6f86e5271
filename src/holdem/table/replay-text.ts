import { runSliced } from '../../core/scheduler.js';
import type { Task } from '../../core/task.js';
import type { Replay, ReplayHand } from '../replay.js';

function* writeEach(
  hands: ReplayHand[],
  write: (hand: ReplayHand, number: number) => string,
): Task<string[]> {
  const texts: string[] = [];
  for (const hand of hands) {
    texts.push(write(hand, texts.length + 1));
    yield;
  }
  return texts;
}

/** The JSON of a replay, written a hand at a time: a long match makes megabytes. */
export async function replayText({ hands, ...rest }: Replay): Promise<string> {
  const texts = await runSliced(writeEach(hands, (hand) => JSON.stringify(hand)));
  return `${JSON.stringify(rest).slice(0, -1)},"hands":[${texts.join()}]}`;
}

/** The same for a `.phhs` file. */
export async function historiesText({ hands }: Replay): Promise<string> {
  const { formatPhh } = await import('../phh.js');
  const texts = await runSliced(
    writeEach(hands, ({ history }, number) => `[${number}]\n${formatPhh(history)}`),
  );
  return texts.join('\n');
}
