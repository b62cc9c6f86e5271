// Every byte that the server sends to each seat and to a spectator is recorded, and then accounted for.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import Sqlite from 'libsql';
import { checkOrCall, parseCards, raiseByPot, verifyReplay } from 'mini-games-panel/holdem';
import type { Projection, Replay } from 'mini-games-panel/holdem';
import { hash } from '../../server/dist/players.js';
import { withChanges } from '../../src/online/changes.js';
import { playOn, type HoldemRoom } from '../support/holdem-room.js';
import { arrive, refused, startServer, untilView, Wire } from '../support/server.js';

const HANDS = process.env.CI_PROOFS ? 1000 : 100;
const SEATS = 4;
const STACK = 20_000;
const OPTIONS = { pace: 0, stack: STACK, handsPerLevel: 0, maxHands: HANDS / 4, referee: 'on' };

/** The name of every field that may be sent. Those that hold cards are checked one by one. */
const FIELDS = new Set(
  `sid upgrades pingInterval pingTimeout maxPayload name mayRename answer refusal code message values cause
  id invitation game rulesVersion options seats fewest status members seat isOwner isReady isHere points toMove match
  lineup expiresAt you revision turn projection table outageMs
  stack smallBlind handsPerLevel maxHands clock timeBank pace referee
  startsInMs turnMs leftMs banksMs away left isResting isLastHand ledger place boughtIn net
  startingStack bet matched cards tally player background portrait agent versionId digest best category won
  button bigBlind street board pot toAct legal call raise min max events type amount to faced allIn strength pots
  phase handNumber stakes ante handsUntilRise standings outInHand
  hands entered preflopRaises preflopShoves reraisesFaced reraisesFolded bets calls checks folds raises betSizes
  flopBets flopChecks flops showdowns showdownsWon`.split(/\s+/),
);

function assertKnownFields(value: unknown): void {
  if (typeof value !== 'object' || !value) return;
  for (const [key, inner] of Object.entries(value)) {
    if (!Array.isArray(value) && !FIELDS.has(key)) assert.fail(`"${key}" is sent: ${JSON.stringify(inner)}`);
    assertKnownFields(inner);
  }
}

/** The text of each WebSocket message. No byte is passed over but the headers of an upgrade. */
function* messagesOf({ received }: Wire): Generator<string> {
  const bytes = Buffer.from(received, 'latin1');
  for (let at = 0; at < bytes.length;) {
    if (received.startsWith('HTTP/1.1 101 ', at)) {
      at = received.indexOf('\r\n\r\n', at) + 4;
      continue;
    }
    assert.equal(bytes[at], 0x81, 'each frame is one whole text');
    const short = bytes[at + 1];
    const [head, length] =
      short < 126
        ? [2, short]
        : short === 126
          ? [4, bytes.readUInt16BE(at + 2)]
          : [10, bytes.readUInt32BE(at + 6)];
    yield bytes.toString('utf8', at + head, (at += head + length));
  }
}

/** What was really dealt in each hand of a match, from its referee replay. */
function dealsOf({ hands }: Replay) {
  return hands.map(({ history: { actions }, seats }) => {
    const holes: number[][] = [];
    const board: number[] = [];
    const shown = new Set<number>();
    for (const action of actions) {
      const [who, verb, first, second] = action.split(' ');
      if (verb === 'dh') holes[seats[+first.slice(1) - 1]] = second === '????' ? null : parseCards(second);
      if (verb === 'db') board.push(...parseCards(first));
      if (verb === 'sm') shown.add(seats[+who.slice(1) - 1]);
    }
    return { holes, board, shown };
  });
}

type Deal = ReturnType<typeof dealsOf>[number];

function assertNothingHidden(projection: Projection, viewer: number | null, deal: Deal): void {
  const { seats, board, street, events, phase, pot } = projection;
  const live = seats.filter(({ status }) => status === 'playing' || status === 'all-in');
  // Here a hand is always played to its end in the move that ends the betting.
  const isOpen = (seat: number) => phase !== 'playing' && live.length > 1 && live.includes(seats[seat]);
  assert.deepEqual(board, deal.board.slice(0, [0, 3, 4, 5][street]));
  seats.forEach(({ cards, best }, seat) => {
    const known = (seat === viewer || isOpen(seat) ? deal.holes[seat] : null) ?? null;
    assert.deepEqual(cards, known, `seat ${viewer} is sent the cards of seat ${seat}`);
    const isOwnBest = known
      ? (best?.cards ?? []).every((card) => [...known, ...board].includes(card))
      : !best;
    assert.ok(isOwnBest, 'a best hand is made of cards that are known');
  });
  for (const event of events) {
    if (event.type === 'board') assert.ok(`${board}`.includes(`${event.cards}`), 'only the board is dealt');
    else if ('cards' in event || ('strength' in event && event.strength))
      assert.ok(isOpen(event.seat), 'only a showdown tells of a hand');
  }
  assert.equal(
    seats.reduce((chips, { stack }) => chips + stack, pot),
    SEATS * STACK,
  );
}

function assertPublic(replay: Replay, deals: Deal[]): void {
  assert.doesNotMatch(JSON.stringify(replay), /secret|audit|sliders/);
  dealsOf(replay).forEach(({ holes }, hand) =>
    holes.forEach((cards, seat) =>
      assert.deepEqual(cards, deals[hand].shown.has(seat) ? deals[hand].holes[seat] : null),
    ),
  );
}

/** Every kind of move, with an all-in near the end of a match. */
function choose(projection: Projection) {
  const { legal, turn, handNumber } = projection;
  const roll = (turn * 7 + handNumber * 3) % 11;
  const to = raiseByPot(projection, handNumber > OPTIONS.maxHands - 4 ? Infinity : 0);
  return roll < 2 && to ? { type: 'raise', to } : roll > 8 ? { type: 'fold' } : checkOrCall(legal);
}

test(`nobody is sent a hidden card, a deck, a seed or a secret in ${HANDS} hands`, async (t) => {
  const server = await startServer({ limits: { requests: [1e6, 1], chores: [1e6, 1] } });
  const guest = async (name: string) => {
    const wire = await Wire.to(server.url);
    // `seats` is by match, from 1, and is the test's own record.
    return { wire, me: await arrive(wire.url, name), seats: [] as number[], room: null as HoldemRoom };
  };
  const [ada, bo, cy, di, watcher] = await Promise.all(['Ada', 'Bo', 'Cy', 'Di', 'Eve'].map(guest));
  ada.room = await ada.me.rooms.create({ game: 'holdem', seats: SEATS, options: OPTIONS });
  const { invitation, id } = ada.room;
  for (const each of [bo, cy]) each.room = await each.me.rooms.join(invitation);
  watcher.room = await watcher.me.rooms.join(invitation, { watch: true });
  const unrecorded = await (await arrive(server.url, 'Ada', { token: ada.me.token })).rooms.open(id);
  const referees: Replay[] = [];
  const untilHand = (number: number) =>
    untilView(ada.room, ({ projection, status }) => status !== 'playing' || projection.handNumber >= number);

  async function meddle(match: number): Promise<void> {
    await untilHand(3);
    for (const { room } of [bo, watcher]) {
      await assert.rejects(room.act({ type: 'raise', to: -1 }));
      await assert.rejects(room.ask({ type: 'peek' }));
      await assert.rejects(room.replay('referee'));
    }
    await refused(ada.room.replay('referee'), 'in-play');
    await di.me.rooms.preview(invitation);
    await bo.me.rooms.list();
    await untilHand(8);
    [ada, bo, watcher][match % 3].wire.cut();
    if (match !== 2) return;
    await untilHand(12);
    await cy.room.leave();
    di.room = await di.me.rooms.join(invitation);
  }

  const played = () => referees.reduce((hands, replay) => hands + replay.hands.length, 0);
  for (let match = 1; played() < HANDS; match++) {
    const players = [ada, bo, match > 2 ? di : cy];
    players.forEach(({ seats }, seat) => (seats[match] = seat));
    if (match === 3) await di.room.sit(2);
    if (match === 1) await ada.room.start();
    else for (const { room } of players) await room.setReady();
    for (const { room } of players) await untilView(room, (view) => view.match === match);
    await Promise.all([meddle(match), ...players.map(({ room }) => playOn(room, choose))]);
    for (const { room } of [ada, bo, watcher, di].filter(({ room }) => room)) {
      await untilView(room, (view) => view.status === 'finished' && view.match === match);
      await room.replay();
      if (room !== ada.room) await refused(room.replay('referee'), 'no-replay');
    }
    referees.push(await unrecorded.replay('referee'));
  }
  assert.equal((await verifyReplay(referees[1])).valid, true);

  const database = new Sqlite(server.database);
  const { secret } = JSON.parse(database.prepare('select event from mg_entries where place = 0').get().event);
  database.close();
  const seeds = referees.map((_, index) => hash(`${secret}/${index + 1}`));
  const secrets = [secret, ...seeds, ...referees.map((replay) => replay.secret)];
  const deals = [[], ...referees.map(dealsOf)];
  const changeSizes: number[] = [];
  let views = 0;
  for (const { wire, seats } of [ada, bo, cy, di, watcher]) {
    for (const each of secrets) assert.ok(!wire.received.includes(each), 'no secret is sent');
    let shown = { match: 0, projection: null };
    for (const message of messagesOf(wire)) {
      const json = message.replace(/^\d+/, '');
      const sent = json && JSON.parse(json);
      if (sent[0]?.answer?.format) {
        assertPublic(sent[0].answer, deals[shown.match]);
        continue;
      }
      if (sent[0] === 'changes') {
        changeSizes.push(message.length);
        sent[1].projection = withChanges(shown.projection, sent[1].projection);
      }
      assertKnownFields(sent);
      if (sent[0] !== 'view' && sent[0] !== 'changes') {
        assert.doesNotMatch(message, /"(cards|board|projection)"|\b([2-9TJQKA][cdhs]){2}\b/);
        continue;
      }
      const { match, projection } = (shown = { ...shown, ...sent[1] });
      if (!match) continue;
      assertNothingHidden(projection, seats[match] ?? null, deals[match][projection.handNumber - 1]);
      views++;
    }
  }
  assert.deepEqual(server.logged, []);
  assert.ok(views > 20 * HANDS, `only ${views} views were checked`);
  const meanSize = changeSizes.reduce((sum, size) => sum + size) / changeSizes.length;
  assert.ok(meanSize < 1000, `a move takes ${meanSize} bytes`);
  const bytes = [ada, bo, cy, di, watcher].reduce((sum, { wire }) => sum + wire.received.length, 0);
  t.diagnostic(`${played()} hands, ${views} views, ${bytes} bytes, ${Math.round(meanSize)} bytes a move`);
});
