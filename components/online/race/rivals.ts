import type { Round } from '../../../src/core/round.js';
import type { Race, Racer } from '../../../src/online/race.js';
import { Display } from '../../../src/runtime/engine/display.js';
import { drawGhosts, type Figure } from '../../../src/runtime/engine/ghost-picture.js';
import { LiveRerun } from '../../../src/runtime/engine/live-rerun.js';
import { Loop, TICK_MS } from '../../../src/runtime/engine/loop.js';
import type { Surface } from '../../../src/runtime/engine/surface.js';
import type { EngineGame } from '../../../src/runtime/game.js';
import type { Shown } from '../../../src/runtime/view.js';
import type { AddOnHost } from '../../game/add-on.js';
import { hueOf, initialOf } from '../wording.js';
import type { RaceVisit } from './heat.js';

/** With more rivals than this, ghosts carry initials. */
const MOST_NAMES = 3;
/** More boards than this, taking turns in a real-time game, get too few frames each for an animation. */
const MOST_ANIMATED = 3;

/** Another's round, rebuilt from their moves as they arrive. It is a ghost, or a board of its own, or not seen. */
class Rival extends LiveRerun implements Figure {
  readonly name: string;
  readonly hue: Figure['hue'];
  readonly stage = Object.assign(document.createElement('div'), { className: 'rival-stage' });
  isMoving = false;
  /** The board is out of date, and has been for so long. */
  #staleMs?: number;
  #display?: Display;

  constructor(
    readonly racer: Racer,
    opening: Round,
    { name, hue }: Pick<Figure, 'name' | 'hue'>,
  ) {
    super(opening, racer);
    this.name = name;
    this.hue = hue;
    this.round.emit = (effect) => this.isLeaping || this.#display?.effect(effect);
  }

  get alpha(): number {
    return this.position % 1;
  }

  get staleMs(): number | undefined {
    return this.#display && this.stage.isConnected && !this.isLeaping ? this.#staleMs : undefined;
  }

  /** Makes its board, in `stage`, unless it has one. */
  openBoard(game: EngineGame, host: AddOnHost, signal: AbortSignal, pool: Surface['pool']): void {
    if (this.#display) return;
    const around = {
      stage: this.stage,
      scores: { bestSplits: [] },
      sound() {},
      get t() {
        return host.t;
      },
    };
    const display: Display = (this.#display = new Display(game, around, () => display.draw(1, 0)));
    display.surface.pool = pool;
    display.show(this.round);
    display.connect(signal);
  }

  follow(elapsedMs: number): void {
    const { position, isLeaping, isSpent } = this;
    if (!isSpent) this.advance(elapsedMs / TICK_MS);
    this.isMoving = this.position > position && !this.isSpent;
    if (isLeaping && !this.isLeaping) this.#display?.show(this.round);
    if (!isSpent || this.#staleMs !== undefined) this.#staleMs = (this.#staleMs ?? 0) + elapsedMs;
  }

  draw(isPlain: boolean): void {
    const display = this.#display!;
    display.isPlain = isPlain;
    const goesOn = display.draw(this.isMoving ? this.alpha : 1, this.#staleMs!);
    this.#staleMs = goesOn ? 0 : undefined;
  }
}

/** Everyone else in a heat whose moves may be seen. It runs frames only while one of them has something to show. */
export class Rivals {
  readonly all: Rival[];
  /** The game draws them into the player's own picture. */
  readonly areGhosts: boolean;
  /** The game often stands still, and draws only some frames itself. A crowd of its boards rests in every other one. */
  readonly #skipsFrames: boolean;
  #rests = false;
  readonly #game: EngineGame;
  readonly #host: AddOnHost;
  readonly #signal: AbortSignal;
  readonly #loop: Loop;
  /** Painting them once for each board would cost more than all else. */
  readonly #pictures: Surface['pool'] = new Map();

  constructor(game: EngineGame, visit: RaceVisit, race: Race, opening: Round, signal: AbortSignal) {
    const { host, view } = visit;
    const others = race.racers.filter((racer) => !!racer).filter(({ seat }) => seat !== view.seat);
    this.all = (view.table.isSecret ? [] : others).map((racer) => {
      const member = view.lineup[racer.seat]!;
      const name = others.length > MOST_NAMES ? initialOf(member) : visit.nameAt(racer.seat);
      return new Rival(racer, opening, { name, hue: hueOf(member) });
    });
    const scene = game.view.createScene();
    this.areGhosts = !!scene.drawGhost;
    this.#skipsFrames = !!scene.signature;
    this.#game = game;
    this.#host = host;
    this.#signal = signal;
    this.#loop = new Loop(host.stage, false, { step() {}, draw: (_, elapsedMs) => this.#show(elapsedMs) });
    this.#loop.start();
    const unsubscribe = race.subscribe(() => this.#loop.wake());
    signal.addEventListener('abort', () => {
      unsubscribe();
      this.#loop.stop();
    });
  }

  /** The element that holds a seat's board, which fills it. */
  boardOf(seat: number): HTMLElement | undefined {
    const rival = this.all.find(({ racer }) => racer.seat === seat);
    rival?.openBoard(this.#game, this.#host, this.#signal, this.#pictures);
    return rival?.stage;
  }

  drawGhosts(shown: Shown): void {
    drawGhosts(
      shown,
      this.all.filter(({ isLeaping }) => !isLeaping),
    );
  }

  /** Until the player's round is over, the boards take turns, one a frame, so that seven cost no more than one. */
  #show(elapsedMs: number): boolean {
    for (const rival of this.all) rival.follow(elapsedMs);
    const stale = this.all.filter(({ staleMs }) => staleMs !== undefined);
    const isCrowded = !!this.#game.engine.tick && this.all.length > MOST_ANIMATED;
    this.#rests = isCrowded && this.#skipsFrames && !this.#rests;
    if (this.#host.status === 'ended') for (const rival of stale) rival.draw(false);
    else if (!this.#rests) stale.sort((one, other) => other.staleMs! - one.staleMs!)[0]?.draw(isCrowded);
    return this.all.some(({ isSpent, staleMs }) => !isSpent || staleMs !== undefined);
  }
}
