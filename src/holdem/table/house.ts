import { readChoice, type RoundRequest } from '../../core/options.js';
import { regularPlayer, REGULARS, type Regular } from '../agents/regulars.js';
import { createAgentVersion, type Sliders } from '../agents/version.js';
import { createMatch, type Match } from '../match.js';
import type { Player } from '../setup.js';

const STRUCTURES = {
  deep: { stack: 2000, smallBlind: 10, handsPerLevel: 10 },
  turbo: { stack: 500, smallBlind: 10, handsPerLevel: 4 },
};

export const CHOICES = {
  seats: ['2', '6', '9'],
  rival: REGULARS.map(({ id }) => id),
  stacks: ['deep', 'turbo'],
  clock: ['20', '60', 'off'],
} as const;

export const readOptions = (request: RoundRequest) => ({
  seats: readChoice('seats', request.seats, CHOICES.seats, '6'),
  rival: readChoice('rival', request.rival, CHOICES.rival),
  stacks: readChoice('stacks', request.stacks, CHOICES.stacks),
  clock: readChoice('clock', request.clock, CHOICES.clock, '60'),
});

export type HouseOptions = ReturnType<typeof readOptions>;

export const turnMsOf = ({ clock }: HouseOptions): number => (clock === 'off' ? 0 : 1000 * +clock);

const guest = (id: string, name: string, sliders: Sliders): Player => ({
  name,
  agent: { id, versionId: `${id}@1`, version: createAgentVersion({ sliders }) },
});

/** Six regulars do not fill nine seats. */
const guests = () => [
  guest('guest-kit', 'Kit', {
    looseness: 40,
    aggression: 60,
    bluffing: 30,
    betSize: 50,
    trapping: 20,
    adaptation: 30,
  }),
  guest('guest-noor', 'Noor', {
    looseness: 65,
    aggression: 40,
    bluffing: 40,
    betSize: 40,
    trapping: 35,
    adaptation: 45,
  }),
];

const housePlayer = (regular: Regular): Player => ({ ...regularPlayer(regular), portrait: regular.id });

/** Enough of the house's players for every seat but one. */
export const housePlayers = (): Player[] => [...REGULARS.map(housePlayer), ...guests()];

/** The person against the house, with the chosen rival straight across the table. */
export function createHouseMatch(options: HouseOptions, seed: RoundRequest['seed'], name: string): Match {
  const seats = +options.seats;
  const first = CHOICES.rival.indexOf(options.rival);
  const [rival, ...others] = [...REGULARS.slice(first), ...REGULARS.slice(0, first)].map(housePlayer);
  const [leftGuest, rightGuest] = guests();
  const company = seats - 2 > others.length ? [leftGuest, ...others, rightGuest] : others.slice(0, seats - 2);
  const players = [{ name }, ...company];
  players.splice(Math.floor(seats / 2), 0, rival);
  return createMatch({ players, seed, ...STRUCTURES[options.stacks] });
}
