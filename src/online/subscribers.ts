import { Listeners } from '../core/room.js';

/** What a caller's listener throws is reported as uncaught, and is never taken for a fault of the server. */
export const apart =
  <Values extends unknown[]>(listener: (...values: Values) => void) =>
  (...values: Values): void => {
    try {
      listener(...values);
    } catch (error) {
      queueMicrotask(() => {
        throw error;
      });
    }
  };

export class Subscribers extends Listeners {
  override add(listener: () => void): () => void {
    return super.add(apart(listener));
  }
}
