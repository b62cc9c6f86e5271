/** Gets the topics that changed: `agents`, `tables`, `reports` or `status`. It must pass over any others. */
export type ChangeListener = (topics: readonly string[]) => void;

/** Tells listeners, in this tab and in others, what has changed. With no listener it holds nothing open. */
export class Changes {
  readonly #name: string | null;
  readonly #listeners = new Set<ChangeListener>();
  #channel?: BroadcastChannel;

  /** Without a name, nothing leaves this client. */
  constructor(name: string | null) {
    this.#name = name;
  }

  subscribe(listener: ChangeListener): () => void {
    this.#listeners.add(listener);
    if (this.#name && !this.#channel) {
      this.#channel = new BroadcastChannel(this.#name);
      this.#channel.onmessage = ({ data }) => this.#tell(data);
    }
    return () => {
      this.#listeners.delete(listener);
      if (this.#listeners.size) return;
      this.#channel?.close();
      this.#channel = undefined;
    };
  }

  announce(topics: readonly string[]): void {
    if (this.#name) {
      const channel = this.#channel ?? new BroadcastChannel(this.#name);
      channel.postMessage(topics);
      if (channel !== this.#channel) channel.close();
    }
    this.#tell(topics);
  }

  #tell(topics: readonly string[]): void {
    // Apart from the write, so that a listener that throws cannot make it look as if it had failed.
    for (const listener of this.#listeners) queueMicrotask(() => listener(topics));
  }
}
