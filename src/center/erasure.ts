import { erasureChannel, pageCenters, type Forgetful } from '../runtime/center-data.js';

const collected = new FinalizationRegistry<WeakRef<Forgetful>>((gone) => pageCenters().clients.delete(gone));

/** Hears of `clearData(key, {everything: true})`: always in this page, and from other tabs while it listens. */
export class ErasureWatch implements Forgetful {
  #channel?: BroadcastChannel & { unref?(): void };

  constructor(
    readonly name: string,
    readonly forget: () => void,
  ) {
    const reference = new WeakRef(this);
    pageCenters().clients.add(reference);
    collected.register(this, reference);
  }

  listen(isWanted: boolean): void {
    if (isWanted === !!this.#channel) return;
    this.#channel?.close();
    this.#channel = isWanted ? erasureChannel(this.name) : undefined;
    if (!this.#channel) return;
    this.#channel.onmessage = ({ data }) => data !== pageCenters().token && this.forget();
    // In Node, an open channel would keep the process from ending.
    this.#channel.unref?.();
  }
}
