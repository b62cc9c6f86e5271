import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CenterError } from '../../src/center/errors.js';
import { readRecording } from '../../src/center/recording.js';
import { pick } from '../../src/core/index.js';
import * as holdem from '../../src/holdem/index.js';
import { advance, MIXED_TABLE, playMatch } from '../holdem/support.js';
import { assertClear, cases, damage, damageJson, damageText, readOrRefuse } from '../support/damage.js';

const match = playMatch({ ...MIXED_TABLE, maxHands: 3 });
const histories = holdem.refereeReplay(match).hands.map(({ history }) => history);
const total = (amounts: number[]) =>
  amounts.reduce((sum, amount) => sum + BigInt(amount.toFixed(5).replace('.', '')), 0n);

async function checkHistory(history: holdem.HandHistory, name: string): Promise<boolean> {
  await readOrRefuse(name, () => holdem.historyFrames(history));
  const stacks = await readOrRefuse(name, () => holdem.playHand(history));
  if (!stacks) return false;
  assert.ok(
    stacks.every((chips) => chips >= 0),
    name,
  );
  const isKnown = history.starting_stacks.every(Number.isFinite);
  if (isKnown) assert.equal(total(stacks), total(history.starting_stacks), name);
  return true;
}

test('damaged PHH fields are refused with a clear reason, or play without losing a chip', async () => {
  const played = new Set<boolean>();
  for (const [random, name] of cases(1000)) {
    const history = damage(pick(random, histories), random);
    played.add(await checkHistory(history, name));
    await readOrRefuse(name, () => holdem.formatPhh(history));
  }
  assert.equal(played.size, 2);
});

test('damaged PHH text is refused with a clear reason, or plays without losing a chip', async () => {
  const texts = [holdem.formatPhh(histories[0]), holdem.formatPhhs(histories)];
  const played = new Set<boolean>();
  for (const [random, name] of cases(500)) {
    const hands = await readOrRefuse(name, () => holdem.parsePhhs(damageText(pick(random, texts), random)));
    for (const hand of hands ?? []) played.add(await checkHistory(hand, name));
  }
  assert.equal(played.size, 2);
});

test('the Game Center refuses a damaged file, or a hand of it, in words that a player can be shown', async () => {
  const replay = holdem.refereeReplay(match);
  const shown = new Set<boolean>();
  for (const [random, name] of cases(300)) {
    const written = await readOrRefuse(name, () => holdem.formatPhhs(damage(histories, random)));
    const typed = damageText(holdem.formatPhhs(histories), random);
    try {
      const recording = await readRecording(
        pick(random, [typed, written ?? typed, damageJson(replay, random)]),
      );
      for (let hand = 0; hand < recording.hands; hand++)
        assert.ok(recording.frames(hand).length <= recording.stepsIn(hand), name);
      shown.add(true);
    } catch (error) {
      assert.ok(error instanceof CenterError, `${name}: ${error}`);
      shown.add(false);
    }
  }
  assert.equal(shown.size, 2);
});

test('a damaged replay is refused with a clear reason, or has the same hands and can be viewed', async () => {
  const replays = [holdem.publicReplay(match), holdem.refereeReplay(match)];
  const stacksIn = ({ hands }: holdem.Replay) => hands.map(({ history }) => history.finishing_stacks);
  for (const [random, name] of cases(500)) {
    const damaged = damage(pick(random, replays), random);
    const { valid, reason } = await holdem.verifyReplay(JSON.stringify(damaged));
    if (!valid) assertClear(reason, name);
    else {
      const replay = holdem.readReplay(damaged);
      assert.deepEqual(
        [stacksIn(replay), replay.standings],
        [stacksIn(replays[0]), replays[0].standings],
        name,
      );
      for (const hand of replay.hands.keys()) assert.ok(holdem.replayFrames(replay, hand).length, name);
    }
  }
});

test('a damaged save is refused with a clear reason, or plays on to a replay that verifies', async () => {
  const saved = holdem.createMatch({ ...MIXED_TABLE, maxHands: 2 });
  while (saved.moves.length < 2 || saved.moves[1].length < 2) advance(saved);
  const restored = new Set<boolean>();
  for (const [random, name] of cases(250)) {
    const match = await readOrRefuse(name, () => holdem.restoreMatch(damage(saved, random)));
    restored.add(!!match);
    if (!match) continue;
    while (match.hand.phase !== 'over') advance(match);
    assert.ok(holdem.readReplay(holdem.refereeReplay(match)), name);
    assert.equal((await holdem.verifyReplay(holdem.publicReplay(match))).valid, true, name);
  }
  assert.equal(restored.size, 2);
});

test('damaged options and moves are refused with a clear reason, and leave the match as it was', async () => {
  for (const [random, name] of cases(300)) {
    const options = {
      ...MIXED_TABLE,
      seed: undefined,
      smallBlind: 5,
      stack: [900, 900, 900, 900],
      button: 1,
    };
    await readOrRefuse(name, () => holdem.createMatch(damage(options, random)));
    const fresh = holdem.createMatch(MIXED_TABLE);
    const before = JSON.stringify(fresh);
    const move = damage<holdem.Move>(
      { seat: fresh.hand.toAct, turn: 0, action: { type: 'raise', to: 60 } },
      random,
    );
    const isPlayed = await readOrRefuse(name, () => (holdem.act(fresh, move), true));
    assert.equal(JSON.stringify(fresh) === before, !isPlayed, name);
  }
});
