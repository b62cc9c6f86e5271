// Runs in a worker: it plays the whole match through again.
import { finish, replayInSteps } from 'mini-games-panel/holdem';

export default (input: Parameters<typeof replayInSteps>) => finish(replayInSteps(...input));
