import assert from 'node:assert/strict';
import { test } from 'node:test';
import { codeIn } from '../../src/challenge/address.js';
import { openingOf, problemOf, verifyChallenge, type Challenge } from '../../src/challenge/challenge.js';
import { readCode, writeLink } from '../../src/challenge/code.js';
import { createRound, pick } from '../../src/core/index.js';
import { rulesOf } from '../../src/core/modes.js';
import { Rerun } from '../../src/core/rerun.js';
import { challengeOf, codeOf, dataIn, finishedRound } from '../challenge/support.js';
import { GAME_IDS, loadEngine } from '../support/catalog.js';
import { cases, damageJson, damageText, IS_THOROUGH } from '../support/damage.js';

const ROUNDS = [
  ...(IS_THOROUGH ? GAME_IDS : ['flappy', 'minesweeper', 'othello']).map((id) => ({ id })),
  { id: '2048', mode: '3x3' },
];

/** Goes as far with a challenge as a page does, and says what became of it. */
async function takeUp(id: string, challenge: Challenge, name: string): Promise<string> {
  const { seed, options, score, ticks } = challenge.replay;
  const game = await loadEngine(id);
  const engine = game.modes?.find(({ mode }) => mode === options.mode) ?? rulesOf(game, {});
  const problem = problemOf(engine, challenge);
  if (problem) return problem;
  assert.ok(Number.isInteger(score) && ticks >= 0 && challenge.name.isWellFormed(), name);

  const own = createRound(engine, { ...options, seed });
  assert.deepEqual(own.options, options, name);
  const ghost = new Rerun(own, challenge.replay);
  const opening = openingOf(engine, challenge.replay);
  if (opening) own.act(opening);
  const answer = { ...challengeOf(own), outcome: challenge.outcome };
  const read = await readCode(codeIn((await writeLink('https://example.com', answer)).link)!);
  assert.deepEqual(read, { game: id, challenge: answer }, name);

  const trust = await verifyChallenge(engine, challenge);
  if (trust === 'verified') {
    ghost.playUntil(Infinity);
    assert.deepEqual([ghost.round.score, ghost.round.outcome], [score, challenge.outcome], name);
  }
  return trust;
}

test('a damaged link is named as a problem, or can be played, answered and shown as a ghost', async () => {
  const links = [];
  for (const { id, ...request } of ROUNDS) {
    const round = await finishedRound(id, { ...request, seed: 'random:fuzz' }, 120);
    links.push({ id, ...(await writeLink('https://example.com', challengeOf(round))) });
  }
  const found = new Set<string>();
  for (const [random, name] of cases(400)) {
    const { id, link } = pick(random, links);
    for (const code of [damageText(codeIn(link)!, random), codeOf(id, damageJson(dataIn(link), random))]) {
      const reading = await readCode(code);
      found.add('problem' in reading ? reading.problem : await takeUp(id, reading.challenge, name));
    }
  }
  for (const kind of ['cutShort', 'damaged', 'otherVersion', 'refused', 'verified'])
    assert.ok(found.has(kind), kind);
});
