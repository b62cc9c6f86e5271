import type { SoundName, Speaker } from './sound.js';

/** Fetches the synthesiser when sound is first wanted, and never opens audio before a gesture. */
export class SoundSwitch {
  on = false;
  #speaker?: Promise<Speaker | undefined>;

  play(name: SoundName): void {
    if (!this.on || !navigator.userActivation.hasBeenActive) return;
    this.#speaker ??= import('./sound.js').then(
      ({ Speaker }) => new Speaker(),
      () => (this.#speaker = undefined),
    );
    void this.#speaker.then((speaker) => speaker?.play(name));
  }

  rest(): void {
    void this.#speaker?.then((speaker) => speaker?.rest());
  }

  close(): void {
    void this.#speaker?.then((speaker) => speaker?.close());
    this.#speaker = undefined;
  }
}
