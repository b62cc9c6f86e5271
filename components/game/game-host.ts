import early from '../../generated/texts/early.js';
import common from '../../generated/texts/common.js';
import commonT from '../../generated/translations/common.js';
import type { ReactiveController } from '@lit/reactive-element';
import { getGame, storageId } from '../../src/core/registry.js';
import { listenToDevices } from '../../src/runtime/devices.js';
import { emit, toError, type GameStatus } from '../../src/runtime/events.js';
import { Input } from '../../src/runtime/input.js';
import { bindingsOf } from '../../src/runtime/keyboard.js';
import {
  languageOf,
  loadTexts,
  watchLanguage,
  type Texts,
  type Translate,
} from '../../src/runtime/language.js';
import { Runner, type Setup, type Shell } from '../../src/runtime/runner.js';
import type { GameModule } from '../../src/runtime/session.js';
import { SoundSwitch } from '../../src/runtime/sound-switch.js';
import type { SoundName } from '../../src/runtime/sound.js';
import { Store } from '../../src/runtime/store.js';
import type { Child } from '../shared/dom.js';
import { sharedStyles } from '../shared/styles.js';
import { afterFrame } from './after-frame.js';
import { renderFrame } from './frame.js';
import type { GameElement } from './game-element.js';
import { LateParts } from './late-parts.js';
import { gameStyles } from './styles.js';

const ENGLISH: Texts = { ...common, ...early.texts };

const trimmed = (value?: string | null) => `${value ?? ''}`.trim() || undefined;

/** The part of a game element that loads late: it fetches the game, and ties its runner to the page. */
export class GameHost implements ReactiveController, Shell {
  readonly stage = Object.assign(document.createElement('div'), {
    className: 'stage',
    tabIndex: 0,
    role: 'application',
  });
  readonly soundSwitch = new SoundSwitch();
  readonly parts: LateParts;
  runner?: Runner;
  input?: Input;
  language = 'en';
  /** English until the texts have loaded. */
  t: Translate = (key, _values, fallback = key) => ENGLISH[key] ?? fallback;
  announcement = '';
  /** Whether to offer touch controls. It follows the pointer last used. */
  touch = matchMedia('(pointer: coarse)').matches;

  #connection = new AbortController();
  #focus?: AbortController;
  #store = new Store();
  #setup: unknown[] = [];
  #loading?: Promise<void>;
  #loadError?: Error;
  #textLoads = 0;

  constructor(readonly element: GameElement) {
    element.shadowRoot!.adoptedStyleSheets.push(sharedStyles.styleSheet!, gameStyles.styleSheet!);
    this.parts = new LateParts(element);
    this.stage.part.add('stage');
    this.#connection.abort();
  }

  get connection(): AbortSignal {
    return this.#connection.signal;
  }
  get error(): Error | undefined {
    return this.#loadError ?? (this.runner?.status === 'error' ? this.runner.error : undefined);
  }
  get status(): GameStatus {
    return this.#loadError ? 'error' : (this.runner?.status ?? 'loading');
  }

  get title(): string {
    const { label, game = '' } = this.element;
    return trimmed(label) ?? this.t('title', {}, (this.element.entry ?? getGame(`${game}`))?.title ?? game);
  }

  hostConnected(): void {
    const { element } = this;
    const { signal } = (this.#connection = new AbortController());
    document.addEventListener('visibilitychange', () => this.notePresence(), { signal });
    element.addEventListener('focusin', () => this.#gainFocus(), { signal });
    element.addEventListener('focusout', (event) => this.#loseFocus(event), { signal });
    watchLanguage(element, signal, () => this.#followPage());
    this.runner?.session.connect?.(signal);
    this.#followPage();
    this.notePresence();
  }

  hostDisconnected(): void {
    this.#stopListening();
    this.notePresence();
    this.#connection.abort();
    this.soundSwitch.close();
  }

  /** Follows the element's attributes, loading another game or round where they call for one. */
  configure(soundChanged = false): void {
    const { game, seed, difficulty, puzzle, storageKey, noStorage, sound } = this.element;
    const id = this.element.entry?.id ?? trimmed(game);
    const setup = {
      entry: this.element.entry ?? getGame(id ?? ''),
      seed: trimmed(seed),
      difficulty: trimmed(difficulty),
      puzzle: trimmed(puzzle),
    };
    const values = [id, storageKey, !noStorage, ...Object.values(setup)];
    if (soundChanged) this.soundSwitch.on = !!sound;
    if (id && values.some((value, index) => value !== this.#setup[index])) {
      this.#setup = values;
      this.#store = new Store(storageKey, !noStorage);
      this.soundSwitch.on = this.#store.read<boolean>('sound') ?? !!sound;
      this.#loading = this.#load(id, setup);
    }
    this.#bindKeys();
  }

  /** Loads again after a failure. A saved round is offered again. */
  retry(): void {
    const hadRun = this.runner?.hasRun;
    this.#setup = [];
    this.configure();
    void this.whenLoaded(true).then((runner) => hadRun && runner?.status === 'ready' && runner.begin());
  }

  async whenLoaded(takeFocus?: boolean): Promise<Runner | undefined> {
    for (let awaited; awaited !== this.#loading;) await (awaited = this.#loading);
    await this.element.updateComplete;
    if (takeFocus) this.focus();
    return this.#loadError ? undefined : this.runner;
  }

  /** Passes on the reasons to pause that come from the page. */
  notePresence(): void {
    const { isConnected, inView, drawer } = this.element;
    const reasons = [
      ['detached', !isConnected],
      ['collapsed', drawer === 'collapsed'],
      ['hidden', document.hidden],
      ['offscreen', !inView],
    ] as const;
    // Setting before lifting keeps a game from running for an instant between two reasons.
    for (const wanted of [true, false]) {
      for (const [reason, holds] of reasons) if (holds === wanted) this.runner?.setPaused(reason, holds);
    }
  }

  hasFocus(): boolean {
    return !!this.#focus;
  }

  focus(options?: FocusOptions): void {
    const target = this.runner?.session.focusTarget ?? this.stage;
    if (!target.matches(':focus-within')) target.focus(options);
  }

  toggleSound(): void {
    this.#store.write('sound', (this.soundSwitch.on = !this.soundSwitch.on));
    this.sound('collect');
    this.update();
  }

  sound(name: SoundName): void {
    if (!this.connection.aborted) this.soundSwitch.play(name);
  }

  announce(text: string): void {
    // A live region reads only what has changed, so the same words twice need a difference.
    this.announcement = text === this.announcement ? `${text}\u00a0` : text;
    this.element.requestUpdate();
  }

  emit(type: string, detail?: object): void {
    const { game, score } = this.element;
    emit(this.element, type, { game: this.runner?.setup.entry.id ?? game, score, ...detail });
  }

  update(): void {
    if (this.status !== 'playing') {
      this.input?.releaseAll();
      this.soundSwitch.rest();
    }
    this.element.showStatus();
    this.element.requestUpdate();
  }

  render(): Child {
    const { title } = this;
    if (this.stage.ariaLabel !== title) this.stage.ariaLabel = title;
    return renderFrame(this);
  }

  async #load(id: string, { entry, ...attributes }: Partial<Setup>): Promise<void> {
    const values = this.#setup;
    const isCurrent = () => values === this.#setup;
    this.runner?.destroy();
    this.runner = this.input = this.#loadError = undefined;
    this.update();
    try {
      if (!entry) throw new Error(`No game has the id "${id}"`);
      const module = (await entry.load()).default as GameModule;
      await this.#loadTexts(module);
      if (!isCurrent()) return;
      const runner = (this.runner = new Runner({ ...attributes, entry, store: this.#store }, module, this));
      this.input = new Input(runner, () => this.focus({ preventScroll: true }));
      this.#bindKeys();
      this.notePresence();
      // Laid out together, the HUD and the start screen would be a long task on a slow device.
      this.update();
      await afterFrame();
      if (isCurrent()) await runner.open();
      if (!isCurrent() || this.error) return;
      this.emit('mg-ready');
      if (this.element.autostart && runner.status === 'ready') runner.begin();
    } catch (error) {
      if (isCurrent()) this.#fail(error);
    }
  }

  #fail(thrown: unknown): void {
    this.#loadError = toError(thrown);
    this.runner?.pause();
    this.update();
    this.emit('mg-error', { error: this.#loadError });
  }

  #bindKeys(): void {
    if (!this.input) return;
    const { runner } = this.input;
    try {
      this.input.bindings = bindingsOf(runner.module, this.element.keymap);
    } catch (error) {
      // The game is still playable with its usual keys.
      this.input.bindings = bindingsOf(runner.module);
      this.emit('mg-error', { error });
    }
  }

  #followPage(): void {
    this.configure();
    if (this.runner) void this.#loadTexts(this.runner.module);
  }

  async #loadTexts(module: GameModule): Promise<void> {
    const load = ++this.#textLoads;
    const language = languageOf(this.element);
    const entry = this.element.entry ?? getGame(this.element.game ?? '');
    const t = await loadTexts(
      language,
      [early, { texts: common, translations: commonT }, module, entry ?? {}],
      entry && storageId(entry),
    );
    if (load !== this.#textLoads) return;
    Object.assign(this, { language, t });
    this.runner?.session.refresh?.();
    this.update();
  }

  #gainFocus(): void {
    const { element } = this;
    const focused = () => element.shadowRoot!.activeElement;
    if (!this.#focus) {
      const { signal } = (this.#focus = new AbortController());
      listenToDevices(
        signal,
        () => this.input,
        (event) => this.input?.key(event, focused(), !!element.drawer),
      );
    }
    // A press on the pause screen must find its button still there when it is let go.
    if (!focused()?.closest('.overlay, button')) this.runner?.setPaused('blur', false);
  }

  #loseFocus({ relatedTarget }: FocusEvent): void {
    const ours = [this.element, this.runner?.session.focusTarget];
    if (relatedTarget instanceof Node && ours.some((element) => element?.contains(relatedTarget))) return;
    this.#stopListening();
    // Removal and collapse take the focus away too, and are the truer reason; by the next microtask they are known.
    queueMicrotask(() => this.#focus ?? this.runner?.setPaused('blur', true));
  }

  #stopListening(): void {
    this.#focus?.abort();
    this.#focus = undefined;
  }
}
