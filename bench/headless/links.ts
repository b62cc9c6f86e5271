// Writing and reading a challenge link, for short and long rounds.
import assert from 'node:assert/strict';
import { challengeOf, finishedRound } from '../../test/challenge/support.js';
import { built, figure, median, note, SEED } from './harness.js';

const { readCode, writeLink } = await built<typeof import('../../src/challenge/code.js')>('challenge/code');

const PAGE = 'https://example.com/games';
const REPEATS = 15;

async function medianMs(work: () => Promise<unknown>): Promise<string> {
  const times: number[] = [];
  while (times.length < REPEATS) {
    const began = performance.now();
    await work();
    times.push(performance.now() - began);
  }
  return figure(median(times));
}

for (const ticks of [600, 6000, 36_000]) {
  const challenge = challengeOf(await finishedRound('dino', { seed: SEED }, ticks));
  const { link } = await writeLink(PAGE, challenge);
  const [, code] = link.split('=');
  assert.ok('challenge' in (await readCode(code)), 'the link must be sound');
  const [writing, reading] = [
    await medianMs(() => writeLink(PAGE, challenge)),
    await medianMs(() => readCode(code)),
  ];
  note(
    `a challenge of ${challenge.replay.actions.length} actions`,
    `${link.length} characters, written in ${writing} ms and read in ${reading}`,
  );
}
