import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { RefusalCode } from '../../src/center/errors.js';
import { readRecording } from '../../src/center/recording.js';
import { createRound, pick } from '../../src/core/index.js';
import sudoku from '../../src/games/sudoku/engine.js';
import {
  formatPhh,
  MAX_PHH_LENGTH,
  publicReplay,
  refereeReplay,
  type Replay,
} from '../../src/holdem/index.js';
import { history, MIXED_TABLE, playMatch } from '../holdem/support.js';
import { cases, damage, damageText } from '../support/damage.js';
import { finishedTable, newClient, publishAgent, refused } from './support.js';

const match = playMatch({ ...MIXED_TABLE, maxHands: 2 });
const REPLAY = JSON.stringify(publicReplay(match));
const HAND = formatPhh(history([100, 100], 'AsAd ????', 'p2 cbr 30, p1 f'));
const OMAHA = HAND.replace('"NT"', '"PO"');

function edited(edit: (replay: Replay) => unknown): string {
  const replay = JSON.parse(REPLAY);
  edit(replay);
  return JSON.stringify(replay);
}

test('a wrong file is refused for what it is', async () => {
  const client = newClient();
  const agent = await publishAgent(client, 'Ada');
  await finishedTable(client);
  const files: [Blob | string, RefusalCode, RegExp?][] = [
    [new Blob([Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0, 0, 13)]), 'not-text'],
    [' \n', 'empty-file'],
    ['Dear Ada,', 'not-replay'],
    ['[1, 2]', 'not-replay'],
    ['{"name": "Ada"}', 'not-replay'],
    [await client.backup(), 'is-backup'],
    [await client.agents.export(agent.id), 'is-agent'],
    [JSON.stringify(createRound(sudoku, { seed: 'a' }).replay()), 'game-replay'],
    [REPLAY.slice(0, -40), 'not-json'],
    [REPLAY.replace('"version":1', '"version":99'), 'newer'],
    [edited((replay) => Object.assign(replay, { players: 7 })), 'broken-replay'],
    [edited(({ hands }) => hands[0].history.starting_stacks[0]++), 'altered-replay'],
    [HAND.replace('antes =', 'antes'), 'broken-phh', /line 2\./],
    [HAND.padEnd(MAX_PHH_LENGTH + 1), 'too-large', /4 MB/],
    [OMAHA, 'other-variant', /PO/],
    [HAND.replace('NT', ''), 'bad-field', /variant/],
    [HAND.replace(/min_bet.*/, ''), 'bad-field', /min_bet/],
    [HAND.replace('cbr 30', 'cbr 11'), 'bad-action', /Action 3 .*p2 cbr 11/],
  ];
  for (const [file, code, message] of files) await refused(readRecording(file), code, message);
});

test('a replay cannot hide a card of its board', async () => {
  const replay = publicReplay(playMatch(MIXED_TABLE));
  const { actions } = replay.hands
    .map(({ history }) => history)
    .find(({ actions }) => /d db .* f$/.test(actions.join()))!;
  const flop = actions.findIndex((action) => action.startsWith('d db'));
  actions[flop] = `${actions[flop].slice(0, -2)}??`;
  await refused(readRecording(JSON.stringify(replay)), 'altered-replay');
});

test('hands of another variant are passed over by name, and a faulty hand spoils no other', async () => {
  const tables = [HAND, OMAHA, HAND.replace(/antes.*/, ''), HAND];
  const recording = await readRecording(tables.map((hand, index) => `[${index + 1}]\n${hand}`).join('\n'));
  assert.deepEqual([recording.hands, recording.passedOver], [3, [{ name: '2', variant: 'PO' }]]);
  assert.throws(() => recording.frames(1), { code: 'bad-field', values: { field: 'antes' } });
  assert.equal(recording.frames(2).at(-1)?.seats[1].stack, 110);
});

test('however a file is damaged, its refusal is one that can be translated whole', async () => {
  const codes = new Set<string>();
  for (const [random, name] of cases(600)) {
    const file = pick(random, [
      () => damageText(pick(random, [HAND, `[1]\n${HAND}\n[2]\n${HAND}`, REPLAY]), random),
      () => JSON.stringify(damage(pick(random, [publicReplay, refereeReplay])(match), random)),
    ])();
    await readRecording(file)
      .then((recording) => recording.frames(0))
      .catch((error) => {
        assert.ok(error.name === 'CenterError' && !error.values.cause, `${name}: ${error}`);
        codes.add(error.code);
      });
  }
  assert.ok(codes.size > 5);
});
