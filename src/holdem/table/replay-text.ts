import { runSliced } from '../../core/scheduler.js';
import type { Task } from '../../core/task.js';
import { stringifyInSteps } from '../json.js';
import type { Replay } from '../replay.js';

/** The JSON of a replay, written a hand at a time: a long match makes megabytes. */
export const replayText = (replay: Replay): Promise<string> => runSliced(stringifyInSteps(replay));

/** The same for a `.phhs` file. */
export async function historiesText({ hands }: Replay): Promise<string> {
  const { formatPhh } = await import('../phh.js');
  function* write(): Task<string> {
    const texts: string[] = [];
    for (const { history } of hands) {
      texts.push(`[${texts.length + 1}]\n${formatPhh(history)}`);
      yield;
    }
    return texts.join('\n');
  }
  return runSliced(write());
}
