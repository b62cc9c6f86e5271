// Runs in a worker: it plays the whole match through again.
import { finish, replayInSteps, seatReplay, type Match, type Replay } from 'mini-games-panel/holdem';

export default ([match, kindOrSeat]: [Match, Replay['kind'] | number]) =>
  typeof kindOrSeat === 'number' ? seatReplay(match, kindOrSeat) : finish(replayInSteps(match, kindOrSeat));
