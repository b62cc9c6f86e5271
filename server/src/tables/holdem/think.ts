// Runs in a worker, which is told only what the seat may know.
import { decide } from 'mini-games-panel/holdem';

export default (input: Parameters<typeof decide>) => decide(...input);
