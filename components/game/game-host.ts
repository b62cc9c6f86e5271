import errors from '../../generated/errors/common.js';
import texts from '../../generated/texts/common.js';
import translations from '../../generated/translations/common.js';
import { faultsOf, toError } from '../../src/core/faults.js';
import { getGame, storageId, type GameEntry } from '../../src/core/registry.js';
import { emit, type GameStatus } from '../../src/runtime/events.js';
import { Input } from '../../src/runtime/input.js';
import type { Keymap } from '../../src/runtime/keyboard.js';
import type { TextBundle, Translate } from '../../src/runtime/language.js';
import { locksOnlyAButton, wordsOf } from '../../src/runtime/locks.js';
import { loadGame, openingMode, rememberMode, setupFor } from '../../src/runtime/modes.js';
import { pairsOf, type PageOptions } from '../../src/runtime/page-options.js';
import { Runner } from '../../src/runtime/runner.js';
import type { GameModule } from '../../src/runtime/session.js';
import type { Setup, Shell } from '../../src/runtime/shell.js';
import { shownGames } from '../../src/runtime/shown-games.js';
import { SoundSwitch, type SoundName } from '../../src/runtime/sound.js';
import type { OptIns } from '../shared/fetch-ahead.js';
import type { LateElement } from '../shared/late-element.js';
import { PressGuard } from '../shared/press-guard.js';
import { storeOf, whileConnected } from '../shared/themed-element.js';
import { outliveTranslators } from '../shared/translators.js';
import type { AddOnHost } from './add-on.js';
import { AddOns } from './add-ons.js';
import { Fit } from './fit.js';
import { frameStyles, renderFrame } from './frame.js';
import { GameFocus } from './game-focus.js';

/** The element, as its frame sees it. */
export interface HostElement extends LateElement, OptIns {
  readonly game?: string;
  readonly entry?: GameEntry;
  readonly seed?: string;
  readonly difficulty?: string;
  readonly options?: PageOptions;
  readonly lock?: string;
  readonly puzzle?: string;
  readonly label?: string;
  readonly autostart: boolean;
  readonly bare: boolean;
  readonly keymap?: Keymap;
  readonly drawer?: 'open' | 'collapsed';
  readonly score: number;
  showStatus(): void;
}

/** A banner takes its place without warning. */
const PAD_IN_USE = '.frame:not(:has(.banner)) .pad:is(.touch, :hover)';

const commonTexts = { texts, translations };

const fault = faultsOf(errors);

const trimmed = (value?: string | null) => `${value ?? ''}`.trim() || undefined;

/** The part of a game element that loads late: it opens the game, and ties its runner to the page. */
export class GameHost implements Shell, AddOnHost {
  readonly stage = Object.assign(document.createElement('div'), {
    className: 'stage',
    tabIndex: 0,
    role: 'application',
  });
  readonly fit: Fit;
  addOns: AddOns = new AddOns(this);
  runner?: Runner;
  input?: Input;
  connection = AbortSignal.abort();
  announcement = '';
  touch = matchMedia('(pointer: coarse)').matches;

  readonly #focus: GameFocus;
  readonly #sound = new SoundSwitch(() => ({ store: storeOf(this.element), byDefault: this.element.sound }));
  /** The values that the runner on show was made from. */
  #setup: unknown[] = [];
  /** What the page and its add-ons ask for, in whichever mode, and the texts that have come for it. */
  #asked?: { setup: Setup; game: GameModule; bundles: TextBundle[] };
  #lock = '';
  #lockOfAddOns: readonly string[] = [];
  /** The attributes that the add-ons were made for. */
  #optIns?: string;
  #loading?: Promise<void>;
  #loadError?: Error;
  /** Called at the next change that may show. */
  readonly #waiting: (() => void)[] = [];

  constructor(readonly element: HostElement) {
    this.stage.part.add('stage');
    this.#focus = new GameFocus(this);
    this.fit = new Fit(this);
    element.addStyles(...frameStyles);
    outliveTranslators(element);
    element.addController({ hostUpdate: () => this.#notePresence() });
    element.addController(new PressGuard(element.shadowRoot!, PAD_IN_USE));
    element.presence.changed = () => this.#notePresence();
    element.language.changed = () => {
      this.configure();
      this.runner?.session.refresh?.();
    };
    whileConnected(element, (signal) => {
      this.connection = signal;
      shownGames.add(this);
      signal.addEventListener('abort', () => shownGames.delete(this));
      this.#sound.connect(signal, () => element.requestUpdate());
      this.runner?.session.connect?.(signal);
      this.addOns.connect(signal);
      this.configure();
    });
  }

  get error(): Error | undefined {
    return this.#loadError ?? (this.runner?.status === 'error' ? this.runner.error : undefined);
  }
  get status(): GameStatus {
    return this.#loadError ? 'error' : (this.runner?.status ?? 'loading');
  }
  get language(): string {
    return this.element.language.tag;
  }
  get t(): Translate {
    return this.element.language.t;
  }
  get isSoundOn(): boolean {
    return this.#sound.isOn;
  }
  get title(): string {
    const { label, game = '' } = this.element;
    return trimmed(label) ?? this.t('title', {}, this.#entry?.title ?? game);
  }
  get #isDealing(): boolean {
    return !!this.runner && this.status === 'loading';
  }
  get #locks(): string[] {
    return [...wordsOf(this.#lock), ...this.#lockOfAddOns];
  }
  get #entry(): GameEntry | undefined {
    return this.element.entry ?? getGame(this.element.game ?? '');
  }

  /** Follows the element's attributes, loading another game or round where they call for one. */
  configure(): void {
    const { element } = this;
    const { game, seed, difficulty, puzzle, options, storageKey, noStorage } = element;
    const entry = this.#entry;
    const id = entry?.id ?? trimmed(game);
    const round = { seed: trimmed(seed), difficulty: trimmed(difficulty), puzzle: trimmed(puzzle) };
    this.#followOptIns();
    const lock = wordsOf(element.lock);
    const terms = JSON.stringify([pairsOf(options), lock.filter((word) => !locksOnlyAButton(word))]);
    const values = [id, entry, this.addOns, storageKey, !noStorage, terms, ...Object.values(round)];
    if (id && values.some((value, index) => value !== this.#setup[index])) {
      this.#setup = values;
      this.#loading = this.#load(id, entry, { ...round, options, store: storeOf(element) });
    } else if (`${lock}` !== this.#lock) {
      this.runner?.locks.hold([...lock, ...this.#lockOfAddOns]);
      this.runner?.session.refresh?.();
      if (this.runner?.mayRestart === false) this.runner.onConfirm = undefined;
    }
    this.#lock = `${lock}`;
    this.#bindKeys();
  }

  reload(): void {
    this.#setup = [];
    this.configure();
  }

  /** A saved round is offered again. */
  retry(): void {
    const hadRun = this.runner?.hasRun;
    this.reload();
    void this.whenLoaded(true).then((runner) => hadRun && runner?.status === 'ready' && runner.begin());
  }

  async loadMode(mode: unknown): Promise<GameModule> {
    const asked = this.#asked!;
    const { entry } = asked.setup;
    const game = entry.modes ? await loadGame(entry, mode) : asked.game;
    const { texts, translations } = game;
    if (asked.bundles.some((bundle) => bundle.texts === texts)) return game;
    const bundles = (asked.bundles = [...asked.bundles, { texts, translations }]);
    if (asked === this.#asked)
      await this.element.language.use({ bundles: [...bundles, entry], scope: storageId(entry) });
    return game;
  }

  chooseMode(mode: string): void {
    const asked = this.#asked!;
    this.runner?.makeWay();
    this.update();
    const open = async (): Promise<void> => {
      const game = await this.loadMode(mode);
      if (loading !== this.#loading) return;
      this.runner?.destroy();
      const runner = this.#run(game);
      rememberMode(asked.setup, mode);
      runner.isChoosing = true;
      await runner.open();
    };
    const loading = (this.#loading = open().catch((thrown): void => {
      if (loading === this.#loading) this.#fail(thrown);
    }));
  }

  /** Waits for the game to load, and for any round that is being dealt. */
  async whenLoaded(takeFocus?: boolean): Promise<Runner | undefined> {
    for (let awaited; awaited !== this.#loading || this.#isDealing;) {
      await (awaited = this.#loading);
      if (this.#isDealing) await new Promise<void>((resolve) => this.#waiting.push(resolve));
      await this.element.updateComplete;
    }
    if (takeFocus) this.focus();
    return this.#loadError ? undefined : this.runner;
  }

  hasFocus(): boolean {
    return this.#focus.isWithin;
  }

  focus(options?: FocusOptions): void {
    const target = this.runner?.session.focusTarget ?? this.stage;
    if (!target.matches(':focus-within')) target.focus(options);
  }

  notePointer({ pointerType }: PointerEvent): void {
    const touch = pointerType === 'touch';
    if (touch === this.touch || !pointerType || (this.status === 'playing' && !touch)) return;
    this.touch = touch;
    this.element.requestUpdate();
  }

  toggleSound(): void {
    this.#sound.toggle();
    this.sound('collect');
    this.update();
  }

  sound(name: SoundName): void {
    if (!this.connection.aborted) this.#sound.play(name);
  }

  announce(text: string): void {
    // A live region reads only what has changed, so the same words twice need a difference.
    this.announcement = text === this.announcement ? `${text}\u00a0` : text;
    this.element.requestUpdate();
  }

  emit(type: string, detail?: object): void {
    const { game, score } = this.element;
    const added = type === 'mg-end' && this.addOns.endDetail();
    emit(this.element, type, { game: this.runner?.setup.entry.id ?? game, score, ...detail, ...added });
  }

  update(): void {
    if (this.status !== 'playing') {
      this.input?.releaseAll();
      this.#sound.rest();
    }
    this.addOns.changed();
    for (const wake of this.#waiting.splice(0)) wake();
    this.element.showStatus();
    this.element.requestUpdate();
  }

  render(): unknown {
    const { title } = this;
    if (this.stage.ariaLabel !== title) this.stage.ariaLabel = title;
    this.fit.update();
    return renderFrame(this);
  }

  #followOptIns(): void {
    const { challenges, server, contest } = this.element;
    const optIns = `${!!challenges} ${!!contest} ${trimmed(server)}`;
    if (optIns === this.#optIns) return;
    this.#optIns = optIns;
    this.addOns.destroy();
    this.addOns = new AddOns(this);
    this.addOns.connect(this.connection);
  }

  #notePresence(): void {
    const { reasons } = this.element.presence;
    // Setting before lifting keeps a game from running for an instant between two reasons.
    for (const wanted of [true, false]) {
      for (const [reason, holds] of reasons) if (holds === wanted) this.runner?.setPaused(reason, holds);
    }
  }

  async #load(id: string, entry: GameEntry | undefined, asked: Omit<Setup, 'entry'>): Promise<void> {
    const { addOns } = this;
    const { language } = this.element;
    const values = this.#setup;
    const isCurrent = () => values === this.#setup;
    this.runner?.destroy();
    this.runner = this.input = this.#asked = this.#loadError = undefined;
    this.update();
    try {
      const scope = entry && storageId(entry);
      const translating = language.use({ bundles: [commonTexts, entry ?? {}], scope });
      const [usual] = await Promise.all([entry && loadGame(entry), addOns.load(), translating]);
      if (!entry || !usual) throw fault('error.noGame', { id });
      if (isCurrent()) await language.use({ bundles: [commonTexts, ...addOns.texts, usual, entry], scope });
      if (!isCurrent()) return;
      const setup = await addOns.setUp({ ...asked, entry }, usual);
      const classic = setup.entry === entry ? usual : await loadGame(setup.entry);
      if (!isCurrent()) return;
      this.#asked = { setup, game: classic, bundles: [commonTexts, ...addOns.texts, usual] };
      this.#lockOfAddOns = setup.lock ?? [];
      const game = await this.loadMode(openingMode({ ...setup, lock: this.#locks }));
      if (!isCurrent()) return;
      const runner = this.#run(game);
      await runner.open();
      if (!isCurrent() || this.error) return;
      this.emit('mg-ready');
      const beginsAtOnce = game.shared || (this.element.autostart && setup.mayAutostart !== false);
      if (beginsAtOnce && runner.status === 'ready') runner.begin();
    } catch (thrown) {
      if (isCurrent()) this.#fail(thrown);
    }
  }

  #run(game: GameModule): Runner {
    // Some locks may have changed while the game was loading.
    const setup = { ...setupFor(game, this.#asked!.setup), lock: this.#locks };
    const runner = (this.runner = new Runner(setup, game, this, this.addOns));
    this.input = new Input(runner, () => this.focus({ preventScroll: true }));
    this.#bindKeys();
    this.#notePresence();
    return runner;
  }

  #fail(thrown: unknown): void {
    this.#loadError = toError(thrown);
    this.runner?.pause();
    this.update();
    this.emit('mg-error', { error: this.#loadError });
  }

  #bindKeys(): void {
    try {
      this.input?.bind(this.element.keymap);
    } catch (error) {
      // The game is still playable with its usual keys.
      this.input?.bind();
      this.emit('mg-error', { error });
    }
  }
}
