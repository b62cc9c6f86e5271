import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { test } from 'node:test';
import fc from 'fast-check';
import { codeIn, withCode, withoutCode } from '../../src/challenge/address.js';
import { compareResults, openingOf, problemOf, verifyChallenge } from '../../src/challenge/challenge.js';
import type { Challenge, Result } from '../../src/challenge/challenge.js';
import { MAX_DATA_BYTES, MAX_LINK_LENGTH, readCode, writeLink } from '../../src/challenge/code.js';
import { createRound } from '../../src/core/index.js';
import { cleanName } from '../../src/core/names.js';
import { resolveSeed } from '../../src/core/options.js';
import { GAME_IDS, loadEngine } from '../support/catalog.js';
import { playAgain } from '../support/engines.js';
import { challengeOf, codeOf, dataIn, finishedRound } from './support.js';

const PAGE = 'https://example.com/play?tab=games';

const read = (link: string) => readCode(codeIn(new URL(link).hash)!);
const linkOf = async (challenge: Challenge) => (await writeLink(PAGE, challenge)).link;

const flappy = challengeOf(await finishedRound('flappy', { seed: 'links' }));
const flappyLink = await linkOf(flappy);

for (const id of GAME_IDS) {
  test(`the link to a fresh round of ${id} deals the friend the same round`, async () => {
    const round = await finishedRound(id, { seed: `random:${id}` });
    const { link, isWhole } = await writeLink(PAGE, challengeOf(round));
    const { challenge } = await read(link);
    const { engine } = round;
    assert.ok(link.length <= MAX_LINK_LENGTH, `${link.length} characters`);
    assert.equal(problemOf(engine, challenge), undefined);
    assert.equal(await verifyChallenge(engine, challenge), isWhole ? 'verified' : 'unverified');

    const { seed, options } = challenge.replay;
    const friend = createRound(engine, { ...options, seed });
    const opening = openingOf(engine, challenge.replay);
    if (opening) friend.act(opening);
    const asItBegan = playAgain({ ...round, log: round.log.slice(0, friend.log.length), ticks: 0 });
    assert.deepEqual(friend.state, asItBegan.state);

    // Only a game that says so may deal a chosen seed differently from a fresh one.
    const init = (shared: boolean) =>
      createRound({ ...engine, init: (o, r) => engine.init(o, r, shared) }, { seed }).state;
    assert.equal(JSON.stringify(init(true)) !== JSON.stringify(init(false)), !!engine.dealsAtFirstAction);
  });
}

test('a friend gets the same mines even from a link that has no room for the replay', async () => {
  const round = await finishedRound('minesweeper', { seed: resolveSeed(''), difficulty: 'hard' });
  const { challenge } = await read(await linkOf({ ...challengeOf(round), isWhole: false }));
  const friend = createRound(round.engine, { seed: round.seed, difficulty: 'hard' });
  friend.act(openingOf(round.engine, challenge.replay)!);
  assert.equal(friend.state.mines.length, 99);
  assert.deepEqual(friend.state.mines, round.state.mines);
});

test('any challenge comes back from its link as it went in, or as a claim where it is too long', async () => {
  const value = fc.oneof(fc.integer(), fc.string({ unit: 'binary' }));
  const action = fc.tuple(fc.nat(100_000), fc.string(), fc.array(value, { maxLength: 3 }));
  const anyChallenge = fc.record({
    name: fc.string({ unit: 'binary' }).map(cleanName),
    outcome: fc.constantFrom('won', 'lost', 'drawn', 'finished'),
    isWhole: fc.constant(true),
    replay: fc.record({
      format: fc.constant(1),
      game: fc.constantFrom(...GAME_IDS),
      rulesVersion: fc.nat(),
      seed: fc.string({ unit: 'binary' }),
      options: fc.record({ difficulty: fc.string(), side: fc.string() }),
      actions: fc
        .array(action, { maxLength: 250, size: 'max' })
        .map((all) => all.map((parts) => parts.flat()).sort(([one], [other]) => +one - +other)),
      ticks: fc.nat(),
      score: fc.integer(),
      assisted: fc.boolean(),
    }),
  });
  const kinds = new Set<boolean>();
  const property = fc.asyncProperty(anyChallenge, async (given) => {
    const challenge = JSON.parse(JSON.stringify(given));
    const { link, isWhole } = await writeLink(PAGE, challenge);
    const actions = challenge.replay.actions.slice(0, isWhole ? Infinity : 1);
    const name = cleanName(challenge.name);
    kinds.add(isWhole);
    assert.ok(link.length <= MAX_LINK_LENGTH, `${link.length} characters`);
    assert.deepEqual((await read(link)).challenge, {
      ...challenge,
      name,
      isWhole,
      replay: { ...challenge.replay, actions },
    });
  });
  await fc.assert(property, { seed: 2027, numRuns: 100 });
  assert.equal(kinds.size, 2);
});

test('a link of format 1 opens and verifies', async () => {
  const { challenge } = await readCode(
    'flappy.1.eJzNxjEKAjEQBdC7_PoXm8yAq53nCCmCJhB2iGKSYhHvLsgewle9gGtrIOzRBzheMzM4tmlGWG1bB9-411LqbdrYcUFOfceHSj2fWJL1HBkCiqUnIv8jkWGhOopQlLIecZ6yHFf_C71QNcYv6mRN0A.end',
  );
  assert.deepEqual([challenge.name, challenge.replay.score], ['Ann', 4]);
  assert.equal(await verifyChallenge(await loadEngine('flappy'), challenge), 'verified');
});

test('a link keeps the route of a hash router, and leaving gives that back', () => {
  for (const [hash, joint] of [
    ['', '#'],
    ['#/games', '?'],
    ['#/games?tab=1', '&'],
    ['#!/a/b', '?'],
  ]) {
    const link = withCode(PAGE + hash, 'dino.1.abc.end');
    assert.equal(link, `${PAGE}${hash}${joint}mg-challenge=dino.1.abc.end`);
    assert.equal(withCode(withCode(PAGE + hash, 'hop.1.old.end'), 'dino.1.abc.end'), link);
    assert.equal(withoutCode(link), PAGE + hash);
  }
  assert.equal(withoutCode(`${PAGE}#/games?mg-challenge=dino.1.abc.end&tab=1`), `${PAGE}#/games?tab=1`);
});

test('a link still works with punctuation after it, percent-encoded or broken across lines', async () => {
  const [page, hash] = flappyLink.split('#');
  const encoded = hash.replace(/[=._-](?!challenge)/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  const mangled = [
    ...['.', ').', '!', '>', '”', '。快来', '%20try%20it', '&utm_source=chat', '?x=1'].map(
      (tail) => hash + tail,
    ),
    encoded,
    encodeURIComponent(encoded),
    `${hash.slice(0, 60)}%0D%0A${hash.slice(60)}`,
    hash.slice(0, -'.end'.length),
  ];
  for (const variant of mangled)
    assert.deepEqual((await read(`${page}#${variant}`)).challenge, flappy, variant);
});

test('a link that is cut short anywhere in its data says so', async () => {
  const from = flappyLink.indexOf('=flappy') + '=flappy'.length;
  for (let length = from; length < flappyLink.length - '.end'.length; length++)
    assert.deepEqual(
      await read(flappyLink.slice(0, length)),
      { game: 'flappy', problem: 'cutShort' },
      `${length}`,
    );
});

test('a changed character, another format and other rules are each named', async () => {
  const at = flappyLink.length - 40;
  const changed = flappyLink.slice(0, at) + (flappyLink[at] === 'A' ? 'B' : 'A') + flappyLink.slice(at + 1);
  assert.equal((await read(changed)).problem, 'damaged');
  assert.equal((await read(flappyLink.replace('flappy.1.', 'flappy.2.'))).problem, 'otherVersion');
  const later = { ...flappy, replay: { ...flappy.replay, rulesVersion: 2 } };
  assert.equal(problemOf(await loadEngine('flappy'), later), 'otherVersion');
});

test('sound data is refused once it is past the limit, before or after it is inflated', async () => {
  const json = JSON.stringify(dataIn(flappyLink));
  const padded = (length: number) => readCode(codeOf('flappy', json.padEnd(length)));
  assert.deepEqual((await padded(MAX_DATA_BYTES)).challenge, flappy);
  assert.equal((await padded(MAX_DATA_BYTES + 1)).problem, 'damaged');
  const noisy = (bytes: number) =>
    JSON.stringify([...dataIn(flappyLink), randomBytes(bytes).toString('hex')]);
  assert.deepEqual((await readCode(codeOf('flappy', noisy(100)))).challenge, flappy);
  assert.equal((await readCode(codeOf('flappy', noisy(MAX_LINK_LENGTH)))).problem, 'damaged');
});

test('a score, an outcome or a clean record that the moves do not bear out is refused', async () => {
  const engine = await loadEngine('flappy');
  const { replay } = flappy;
  for (const forged of [
    { ...flappy, replay: { ...replay, score: replay.score + 1 } },
    { ...flappy, outcome: 'won' as const },
    { ...flappy, replay: { ...replay, actions: [[0, 'hint'] as const, ...replay.actions] } },
  ])
    assert.equal(await verifyChallenge(engine, forged), 'refused');
});

test('a round between two people at one board is no challenge', async () => {
  const round = await finishedRound('othello', { seed: 'two', side: 'friend' });
  assert.equal(problemOf(round.engine, challengeOf(round)), 'damaged');
});

test('the higher score wins, and between equal scores the quicker win', () => {
  const result = (score: number, outcome: Result['outcome'], ticks: number) => ({ score, outcome, ticks });
  for (const [better, worse] of [
    [result(5, 'lost', 900), result(4, 'won', 100)],
    [result(0, 'won', 100), result(0, 'won', 101)],
    [result(0, 'won', 90_000), result(0, 'lost', 1)],
  ])
    assert.deepEqual([compareResults(better, worse), compareResults(worse, better)], [1, -1]);
  assert.equal(compareResults(result(3, 'lost', 1), result(3, 'lost', 500)), 0);
});
