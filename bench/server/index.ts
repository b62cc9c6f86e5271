// The server, over real sockets on loopback. `PROFILE=folder` keeps a CPU profile of each server process.
import { chosen } from '../headless/harness.js';
import { capacity } from './capacity.js';
import { boards } from './boards.js';
import { againstPeer, growth } from './moves.js';
import { raceBytes, streams, worstLog } from './rounds.js';

for (const run of chosen({
  moves: againstPeer,
  growth,
  capacity,
  streams,
  worst: worstLog,
  race: raceBytes,
  boards,
}))
  await run();
