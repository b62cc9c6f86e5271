import { openChannel } from '../runtime/center-data.js';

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

  get isHeard(): boolean {
    return this.#listeners.size > 0;
  }

  subscribe(listener: ChangeListener): () => void {
    this.#listeners.add(listener);
    this.#channel ??= this.#connect();
    return () => {
      this.#listeners.delete(listener);
      if (this.#listeners.size) return;
      this.#channel?.close();
      this.#channel = undefined;
    };
  }

  announce(topics: readonly string[]): void {
    const channel = this.#channel ?? this.#connect();
    channel?.postMessage(topics);
    if (channel !== this.#channel) channel?.close();
    this.tell(topics);
  }

  #connect(): BroadcastChannel | undefined {
    const channel = this.#name ? openChannel(this.#name) : undefined;
    if (channel) channel.onmessage = ({ data }) => this.tell(data);
    return channel;
  }

  /** Tells the listeners of this client only. */
  tell(topics: readonly string[]): void {
    // Apart from the write, so that a listener that throws cannot make it look as if it had failed.
    for (const listener of this.#listeners) queueMicrotask(() => listener(topics));
  }
}
