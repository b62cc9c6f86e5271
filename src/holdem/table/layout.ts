import { MAX_SEATS } from '../types.js';

/** A box by its centre. Lengths are in em of the table's own font size. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Place {
  seat: Box;
  bet: Box;
  button: Box;
}

export interface Layout {
  /** Pixels to the em. */
  unit: number;
  width: number;
  height: number;
  portrait: number;
  /** The portraits are small, and bets are drawn narrower. */
  isCramped: boolean;
  cardWidth: number;
  felt: Box;
  /** The pots, with the board under them. */
  middle: Box;
  /** Clockwise from the bottom. */
  places: Place[];
}

const LEAST_ROOM = { width: 33.5, height: 23.5 };
/** What is left of the size after each try that is too crowded, and the least that is tried. */
const SHRINK = { step: 0.97, least: 0.1 };
const UNIT_PX = { comfortable: 10.5, most: 22 };
/** The side of a square as large as the table, in em. */
const USUAL_SPAN = 46;
const ASPECT = { least: 0.6, upright: 0.88, most: 2.5 };
const PORTRAIT = { least: 3, most: 9 };
const PLATE = { width: 6.6, height: 2.7 };
/** Kept under a plate for the seat's last move, or its hand. */
const TAG_HEIGHT = 1.2;
const ROOMY_PORTRAIT = 5;
const BET = { width: 5.2, height: 1.7 };
const CRAMPED_BET = { ...BET, width: 4.2 };
const BUTTON = { width: 1.7, height: 1.7 };
const CARD = { aspect: 1.4, gap: 0.35 };
const POTS_HEIGHT = 2.3;
const CLEARANCE = 0.3;
/** How far a bet is drawn from its seat's own line towards the middle, as a share. */
const LEAN = 0.1;
const SEARCH = { reach: 6, step: 0.5, strayCost: 2 };

/** By the number of other seats: how many sit on each side. The rest sit along the top. */
const ON_EACH_SIDE = { upright: [0, 0, 0, 1, 1, 2, 2, 3, 3], wide: [0, 0, 0, 1, 1, 1, 2, 2, 2] };
/** By the number on a side: where they sit from the bottom up, as shares of the height. */
const SIDE_LEVELS = {
  upright: [[], [0.33], [0.73, 0.3], [0.77, 0.37, 0.15]],
  wide: [[], [0.56], [0.77, 0.45]],
};

const gapBetween = (one: Box, other: Box) =>
  Math.max(
    Math.abs(one.x - other.x) - (one.width + other.width) / 2,
    Math.abs(one.y - other.y) - (one.height + other.height) / 2,
  );

export const overlaps = (one: Box, other: Box): boolean => gapBetween(one, other) < 0;

/** The free spot nearest to the one straight in front of a seat. */
function spotBeside(seat: Box, size: typeof BET, felt: Box, taken: Box[]): Box {
  const [dx, dy] = [felt.x - seat.x, felt.y - seat.y];
  const isAtSide = Math.abs(dx) > (felt.width - seat.width) / 2;
  const ideal = {
    ...size,
    x: seat.x + (isAtSide ? Math.sign(dx) * ((seat.width + size.width) / 2 + CLEARANCE) : dx * LEAN),
    y:
      seat.y +
      (isAtSide
        ? (seat.height - PLATE.height) / 4 - TAG_HEIGHT + dy * LEAN
        : Math.sign(dy) * ((seat.height + size.height) / 2 + CLEARANCE)),
  };
  let [best, leastCost] = [ideal, Infinity];
  for (let across = -SEARCH.reach; across <= SEARCH.reach; across += SEARCH.step) {
    for (let down = -SEARCH.reach; down <= SEARCH.reach; down += SEARCH.step) {
      const spot = { x: ideal.x + across, y: ideal.y + down, width: size.width, height: size.height };
      const cost = Math.hypot(across, down) + SEARCH.strayCost * Math.abs(gapBetween(seat, spot) - CLEARANCE);
      const isOnFelt = 2 * Math.abs(spot.y - felt.y) < felt.height - 2 * size.height;
      if (cost < leastCost && isOnFelt && !taken.some((box) => overlaps(box, spot)))
        [best, leastCost] = [spot, cost];
    }
  }
  return best;
}

/** A hand history may have more players than our tables. They join the top row. */
function rowsOf(aspect: number, count: number) {
  const shape = aspect < ASPECT.upright ? 'upright' : 'wide';
  const levels = SIDE_LEVELS[shape][ON_EACH_SIDE[shape][Math.min(count, MAX_SEATS) - 1]];
  return { shape, levels, onTop: count - 1 - 2 * levels.length };
}

function arrange(width: number, height: number, count: number, isSeated: boolean, portrait: number) {
  const { shape, levels, onTop } = rowsOf(width / height, count);
  const size = { width: Math.max(PLATE.width, portrait + 0.4), height: portrait + PLATE.height + TAG_HEIGHT };
  const cardWidth = Math.min(2 + portrait * 0.42, height / 7.6, width / 7.4);
  const cardHeight = cardWidth * CARD.aspect;
  const near = isSeated ? { width: 2 * cardWidth + PLATE.width + 1.6, height: cardHeight + 0.3 } : size;
  const margin = size.width / 2 + 0.2;
  const left = levels.map((level) => ({ ...size, x: margin, y: level * height }));
  const top = Array.from({ length: onTop }, (_, index) => ({
    ...size,
    x: (width * (index + 1)) / (onTop + 1),
    y: size.height / 2,
  }));
  const right = left.map((box) => ({ ...box, x: width - margin })).reverse();
  const seats = [{ ...near, x: width / 2, y: height - near.height / 2 }, ...left, ...top, ...right];
  const middle = {
    x: width / 2,
    y: shape === 'upright' && levels.length > 1 ? height * 0.55 : (size.height + height - near.height) / 2,
    width: 5 * cardWidth + 4 * CARD.gap,
    height: cardHeight + POTS_HEIGHT,
  };
  const [feltTop, feltBottom] = [portrait + 0.2, height - 1.2];
  const felt = {
    x: width / 2,
    y: (feltTop + feltBottom) / 2,
    width: width - (levels.length ? margin : 1),
    height: feltBottom - feltTop,
  };
  return { portrait, isCramped: portrait < ROOMY_PORTRAIT, cardWidth, felt, middle, seats };
}

function placesOf({ seats, middle, felt, isCramped }: ReturnType<typeof arrange>): Place[] {
  const taken = [middle, ...seats];
  const places = seats.map((seat) => ({ seat, bet: seat, button: seat }));
  // The top row has the least room, so it chooses first.
  for (const place of [...places].sort((one, other) => one.seat.y - other.seat.y)) {
    place.bet = spotBeside(place.seat, isCramped ? CRAMPED_BET : BET, felt, taken);
    taken.push(place.bet);
  }
  for (const place of places) place.button = spotBeside(place.seat, BUTTON, felt, taken);
  return places;
}

const areApart = (boxes: Box[]) =>
  boxes.every((box) => boxes.every((other) => box === other || !overlaps(box, other)));

/** Everything is clear of everything else, and each bet lies by its own seat. */
function isTidy(middle: Box, places: Place[]): boolean {
  const boxes = [middle, ...places.flatMap(({ seat, bet }) => [seat, bet])];
  return places.every(
    ({ seat, bet, button }) => gapBetween(seat, bet) < BET.height && areApart([...boxes, button]),
  );
}

/**
 * Seats `count` players in a box given in pixels, with the largest type and then portraits that leave everything clear.
 * With `isSeated` the bottom place is the viewer's own, and holds large cards.
 */
export function layOut(widthPx: number, heightPx: number, count: number, isSeated: boolean): Layout {
  const across = Math.min(widthPx, heightPx * ASPECT.most);
  const down = Math.min(heightPx, widthPx / ASPECT.least);
  const wanted = Math.max(UNIT_PX.comfortable, Math.sqrt(across * down) / USUAL_SPAN);
  const largest = Math.min(wanted, UNIT_PX.most, across / LEAST_ROOM.width, down / LEAST_ROOM.height);
  for (let unit = largest; ; unit *= SHRINK.step) {
    const [width, height] = [across / unit, down / unit];
    const isLast = !(unit > largest * SHRINK.least);
    for (let portrait = PORTRAIT.most; portrait >= PORTRAIT.least; portrait--) {
      const plan = arrange(width, height, count, isSeated, portrait);
      const { seats, ...sizes } = plan;
      const { middle } = plan;
      const betsFitAbove = middle.y - middle.height / 2 > portrait + PLATE.height + TAG_HEIGHT + BET.height;
      if (!isLast && !(betsFitAbove && areApart([middle, ...seats]))) continue;
      const places = placesOf(plan);
      if (isLast || isTidy(middle, places)) return { unit, width, height, ...sizes, places };
    }
  }
}
