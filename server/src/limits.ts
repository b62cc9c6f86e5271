import { OnlineError } from 'mini-games-panel/online/serving';
import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';

/** So many in so many seconds, on each node. */
export type Rate = readonly [times: number, seconds: number];

/** Those by address are generous and brief, since a whole office may share one. */
const RATES = {
  /** Moves, and every request that has no rate of its own. */
  requests: [600, 10],
  rooms: [30, 60],
  joins: [60, 60],
  /** Invitations that were wrong. */
  guesses: [10, 60],
  reactions: [10, 10],
  /** Lists of rooms, replays and changes of name. */
  chores: [60, 60],
  /** Boards, and how attempts and races stand. */
  boards: [200, 10],
  /** Starting or resuming one. */
  attempts: [60, 60],
  attemptsByAddress: [3000, 10],
  connectionsByAddress: [3000, 10],
  roomsByAddress: [1000, 10],
  guessesByAddress: [100, 30],
} as const satisfies Record<string, Rate>;

const SIZES = {
  /** Players and spectators in one room. */
  members: 50,
  /** Of one player, on each node. Each open tab has one, and one that has died counts for 20 s more. */
  connections: 64,
  /** Rooms that one connection follows at once. */
  openRooms: 100,
  /** The length of a room's log. A hand of Hold'em adds about fifteen. */
  entries: 200_000,
  /** A room is deleted this long after it was made. */
  roomDays: 60,
  /** The actions in one round of a contest or race: over an hour of a mouse that moves in every tick. */
  roundActions: 250_000,
  /** The most work that checking one upload may take. It is eight times as much where the opponent must think. */
  checkSeconds: 30,
  /** How long a site's own rules may run without returning or yielding. */
  stepSeconds: 2,
  /** How often a real-time attempt may stand still, reloads included, and for how long in all. */
  pauses: 5,
  pauseSeconds: 90,
  /** The teams of one player, and the players of one team. */
  teams: 20,
  teamMembers: 500,
};

export type RateName = keyof typeof RATES;
export type Limits = Record<RateName, Rate> & typeof SIZES;

export function readLimits(given: Partial<Limits> = {}): Limits {
  const usual: Limits = { ...RATES, ...SIZES };
  const isAmount = (value: unknown) => typeof value === 'number' && value > 0;
  for (const [name, value] of Object.entries(given)) {
    if (!Object.hasOwn(usual, name))
      throw new RangeError(`limits.${name} is not one of: ${Object.keys(usual).join(', ')}`);
    if (name in SIZES ? !isAmount(value) : !(Array.isArray(value) && value.filter(isAmount).length === 2))
      throw new RangeError(
        `limits.${name} must be ${name in SIZES ? 'a number above 0' : '[times, seconds]'}`,
      );
  }
  return { ...usual, ...given };
}

const tooOften = ({ msBeforeNext }: RateLimiterRes) =>
  new OnlineError('too-often', { seconds: Math.ceil(msBeforeNext / 1000) });

/** Counts what each player, or each address, has done lately. */
export class Rates {
  readonly #limiters = new Map<string, RateLimiterMemory>();

  constructor(limits: Limits) {
    for (const [name, rate] of Object.entries(limits)) {
      if (Array.isArray(rate))
        this.#limiters.set(
          name,
          new RateLimiterMemory({ points: rate[0], duration: rate[1], keyPrefix: '' }),
        );
    }
  }

  /** Rejects once the rate is used up. */
  async spend(name: RateName, who: string): Promise<void> {
    try {
      await this.#limiters.get(name)!.consume(who);
    } catch (refusal) {
      throw refusal instanceof RateLimiterRes ? tooOften(refusal) : refusal;
    }
  }

  /** Rejects if the rate is used up, and spends none of it. */
  async demand(name: RateName, who: string): Promise<void> {
    const spent = await this.#limiters.get(name)!.get(who);
    if (spent && !spent.remainingPoints && spent.msBeforeNext > 0) throw tooOften(spent);
  }

  async refund(name: RateName, who: string): Promise<void> {
    await this.#limiters.get(name)!.reward(who);
  }
}
