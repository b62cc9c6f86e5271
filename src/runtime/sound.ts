import { sharedState } from '../core/shared-state.js';
import { noteChanged } from './settings.js';
import type { Store } from './store.js';

type Voice = readonly [wave: OscillatorType, noteSeconds: number, ...hertz: number[]];

/** Each voice steps through its notes; a `sawtooth` glides between them instead. */
const VOICES = {
  tick: ['triangle', 0.03, 520],
  move: ['sine', 0.05, 300],
  place: ['triangle', 0.05, 240, 170],
  bounce: ['square', 0.04, 440],
  jump: ['sine', 0.04, 380, 520, 700],
  collect: ['sine', 0.06, 740, 1110],
  clear: ['triangle', 0.06, 523, 659, 784, 1047],
  power: ['square', 0.05, 392, 523, 659, 784, 988],
  shoot: ['sawtooth', 0.05, 900, 180],
  hit: ['sawtooth', 0.06, 260, 90],
  explode: ['sawtooth', 0.14, 150, 70, 30],
  wrong: ['square', 0.08, 196, 147],
  win: ['triangle', 0.11, 523, 659, 784, 659, 1047],
  lose: ['triangle', 0.15, 392, 330, 262, 196],
} satisfies Record<string, Voice>;

export type SoundName = keyof typeof VOICES;

const VOLUME = { sine: 0.16, triangle: 0.16, square: 0.04, sawtooth: 0.07, custom: 0 };
const MIN_GAP_SECONDS = 0.04;

/** A small synthesiser. Create it only after a gesture, and close it to let the audio device go. */
class Speaker {
  #context = new AudioContext();
  #lastPlayed = new Map<SoundName, number>();
  #sounding = 0;
  #resting = false;

  play(name: SoundName): void {
    const context = this.#context;
    const start = context.currentTime;
    if (start - (this.#lastPlayed.get(name) ?? -1) < MIN_GAP_SECONDS) return;
    this.#lastPlayed.set(name, start);
    this.#resting = false;
    // Closing the context meanwhile rejects this.
    context.resume().catch(() => {});

    const [type, noteSeconds, ...notes] = VOICES[name];
    const end = start + noteSeconds * (notes.length + 1);
    const oscillator = new OscillatorNode(context, { type, frequency: notes[0] });
    const envelope = new GainNode(context);
    notes.forEach((hertz, index) => {
      const change = type === 'sawtooth' && index ? 'exponentialRampToValueAtTime' : 'setValueAtTime';
      oscillator.frequency[change](hertz, start + index * noteSeconds);
    });
    envelope.gain.setValueAtTime(VOLUME[type], start).linearRampToValueAtTime(0, end);
    oscillator.connect(envelope).connect(context.destination);
    oscillator.onended = () => {
      envelope.disconnect();
      this.#sounding--;
      if (this.#resting) this.rest();
    };
    this.#sounding++;
    oscillator.start(start);
    oscillator.stop(end);
  }

  /** Stops the audio thread once the last note has died away. */
  rest(): void {
    this.#resting = true;
    if (!this.#sounding && this.#context.state === 'running') this.#context.suspend().catch(() => {});
  }

  close(): void {
    this.#resting = false;
    void this.#context.close();
  }
}

/** Muting silences the whole page, even games that keep their settings under another storage key. */
const page = sharedState('sound', () => ({ isMuted: false, switches: new EventTarget() }));

/** A game's sound. It opens no audio while it is off, nor before a gesture. */
export class SoundSwitch {
  #speaker?: Speaker;
  readonly #setting: () => { store: Store; byDefault: boolean };

  constructor(setting: () => { store: Store; byDefault: boolean }) {
    this.#setting = setting;
  }

  get isOn(): boolean {
    const { store, byDefault } = this.#setting();
    return !page.isMuted && !!(store.read<boolean>('sound') ?? byDefault);
  }

  /** Hears of every switch on the page until the signal aborts, and then lets the audio device go. */
  connect(signal: AbortSignal, switched: () => void): void {
    page.switches.addEventListener('change', switched, { signal });
    signal.addEventListener('abort', () => {
      this.#speaker?.close();
      this.#speaker = undefined;
    });
  }

  toggle(): void {
    page.isMuted = this.isOn;
    const { store } = this.#setting();
    store.write('sound', !page.isMuted);
    noteChanged(store, ['sound']);
    page.switches.dispatchEvent(new Event('change'));
  }

  play(name: SoundName): void {
    if (this.isOn && navigator.userActivation.hasBeenActive) (this.#speaker ??= new Speaker()).play(name);
  }

  rest(): void {
    this.#speaker?.rest();
  }
}
