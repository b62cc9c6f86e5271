import { FONT } from '../view.js';
import type { Frame, Sparks } from '../view.js';

const PARTICLE_MS = 520;
const FLOAT_MS = 800;
const SHAKE_MS = 260;
const MAX_PARTICLES = 240;
/** In logical units over a particle's whole life. */
const PARTICLE_REACH = 46;
const PARTICLE_FALL = 26;
const FLOAT_RISE = 26;
const FLOAT_FONT = `800 18px ${FONT}`;

interface Spark {
  x: number;
  y: number;
  colour: string;
  born: number;
}

type Clock = Pick<Frame<unknown>, 'now' | 'calm' | 'context' | 'stamp' | 'width'>;

/** Particles, floating text and shake. They are ornament, so they may use `Math.random`. */
export class SparkLayer implements Sparks {
  #particles: (Spark & { dx: number; dy: number })[] = [];
  #floats: (Spark & { text: string })[] = [];
  #shake = { strength: 0, born: -SHAKE_MS };
  readonly #frame: () => Clock;

  constructor(frame: () => Clock) {
    this.#frame = frame;
  }

  burst(x: number, y: number, colour: string, count = 10): void {
    const { calm, now } = this.#frame();
    for (let made = 0; !calm && made < count && this.#particles.length < MAX_PARTICLES; made++) {
      const angle = Math.random() * 2 * Math.PI;
      const reach = (0.35 + 0.65 * Math.random()) * PARTICLE_REACH;
      this.#particles.push({
        x,
        y,
        colour,
        born: now,
        dx: Math.cos(angle) * reach,
        dy: Math.sin(angle) * reach,
      });
    }
  }

  float(text: string, x: number, y: number, colour = '#fff'): void {
    // In one place they would pile up, and none could be read.
    this.#floats = this.#floats.filter((other) => other.x !== x || other.y !== y);
    this.#floats.push({ text, x, y, colour, born: this.#frame().now });
  }

  shake(strength: number): void {
    const { calm, now } = this.#frame();
    if (!calm) this.#shake = { strength, born: now };
  }

  /** Moves the context for what is drawn next. Returns true while it shakes. */
  applyShake({ context, now }: Clock): boolean {
    const left = 1 - (now - this.#shake.born) / SHAKE_MS;
    const reach = this.#shake.strength * left;
    if (left > 0) context.translate(Math.sin(now / 13) * reach, Math.cos(now / 17) * reach);
    return left > 0;
  }

  /** Returns true while anything is left to animate. */
  draw({ context, now, calm, stamp, width }: Clock): boolean {
    if (!this.#particles.length && !this.#floats.length) return false;
    this.#particles = this.#particles.filter(({ x, y, dx, dy, colour, born }) => {
      const age = (now - born) / PARTICLE_MS;
      if (age >= 1) return false;
      const spread = age * (2 - age);
      const side = 6 * (1 - age);
      context.fillStyle = colour;
      context.fillRect(
        x + dx * spread - side / 2,
        y + dy * spread + PARTICLE_FALL * age * age - side / 2,
        side,
        side,
      );
      return true;
    });
    this.#floats = this.#floats.filter(({ text, x, y, colour, born }) => {
      const age = (now - born) / FLOAT_MS;
      if (age >= 1) return false;
      context.font = FLOAT_FONT;
      const half = Math.min(Math.ceil(context.measureText(text).width / 2) + 4, width / 2);
      const centre = Math.min(Math.max(x, half), width - half);
      context.globalAlpha = Math.min(1, 3 * (1 - age));
      stamp(
        `float ${colour} ${text}`,
        centre - half,
        Math.max(0, y - 14 - (calm ? 0 : FLOAT_RISE * age * (2 - age))),
        2 * half,
        28,
        (ink) => {
          Object.assign(ink, {
            font: FLOAT_FONT,
            textAlign: 'center',
            lineJoin: 'round',
            lineWidth: 4,
            strokeStyle: '#141626cc',
            fillStyle: colour,
          });
          ink.strokeText(text, half, 20, 2 * half - 4);
          ink.fillText(text, half, 20, 2 * half - 4);
        },
      );
      return true;
    });
    context.globalAlpha = 1;
    return true;
  }
}
