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
  cardWidth: number;
  felt: Box;
  /** The pots, with the board under them. */
  middle: Box;
  /** Clockwise from the bottom. */
  places: Place[];
}

const LEAST_ROOM = { width: 33, height: 25 };
const UNIT_PX = { comfortable: 10.5, most: 22 };
/** The side of a square as large as the table, in em. */
const USUAL_SPAN = 46;
const ASPECT = { least: 0.6, upright: 1, most: 2.5 };
const PORTRAIT_SIZES = [9, 8, 7, 6, 5, 4, 3];
const PLATE = { width: 6.6, height: 2.7 };
const BET = { width: 4.8, height: 1.7 };
const BUTTON = { width: 1.7, height: 1.7 };
const CARD = { aspect: 1.4, gap: 0.35 };
const POTS_HEIGHT = 2.3;
const SEARCH = { reach: 6, step: 0.5 };

/** By the number of other seats: how many sit on each side. The rest sit along the top. */
const ON_EACH_SIDE = { upright: [0, 0, 0, 1, 1, 2, 2, 3, 3], wide: [0, 0, 0, 1, 1, 1, 2, 2, 2] };
/** By the number on a side: where they sit from the bottom up, as shares of the height. */
const SIDE_LEVELS = {
  upright: [[], [0.33], [0.73, 0.3], [0.75, 0.37, 0.18]],
  wide: [[], [0.55], [0.7, 0.36]],
};

export const overlaps = (one: Box, other: Box): boolean =>
  2 * Math.abs(one.x - other.x) < one.width + other.width &&
  2 * Math.abs(one.y - other.y) < one.height + other.height;

/** The free spot nearest to where the line from a seat to the middle leaves that seat. */
function spotBeside(seat: Box, size: typeof BET, middle: Box, taken: Box[]): Box {
  const [dx, dy] = [middle.x - seat.x, middle.y - seat.y];
  const share = Math.min(
    (seat.width + size.width + 1) / 2 / Math.abs(dx),
    (seat.height + size.height + 1) / 2 / Math.abs(dy),
  );
  const ideal = { ...size, x: seat.x + dx * share, y: seat.y + dy * share };
  let [best, bestDistance] = [ideal, Infinity];
  for (let across = -SEARCH.reach; across <= SEARCH.reach; across += SEARCH.step) {
    for (let down = -SEARCH.reach; down <= SEARCH.reach; down += SEARCH.step) {
      const distance = across * across + down * down;
      if (distance >= bestDistance) continue;
      const spot = { ...size, x: ideal.x + across, y: ideal.y + down };
      if (!taken.some((box) => overlaps(box, spot))) [best, bestDistance] = [spot, distance];
    }
  }
  return best;
}

function arrange(width: number, height: number, count: number, isSeated: boolean, portrait: number) {
  const shape = width / height < ASPECT.upright ? 'upright' : 'wide';
  const size = { width: Math.max(PLATE.width, portrait + 0.4), height: portrait + PLATE.height };
  const cardWidth = Math.min(2 + portrait * 0.42, height / 7.6, width / 7.4);
  const cardHeight = cardWidth * CARD.aspect;
  const levels = SIDE_LEVELS[shape][ON_EACH_SIDE[shape][count - 1]];
  const onTop = count - 1 - 2 * levels.length;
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
  const hasRoomForBets = middle.y - middle.height / 2 - size.height > BET.height + 0.2;
  const boxes = [middle, ...seats];
  const fits =
    hasRoomForBets && boxes.every((box) => boxes.every((other) => box === other || !overlaps(box, other)));
  return { portrait, cardWidth, felt, middle, seats, fits };
}

/**
 * Seats `count` players in a box given in pixels, with the largest portraits that leave everything clear.
 * With `isSeated` the bottom place is the viewer's own, and holds large cards.
 */
export function layOut(widthPx: number, heightPx: number, count: number, isSeated: boolean): Layout {
  const across = Math.min(widthPx, heightPx * ASPECT.most);
  const down = Math.min(heightPx, widthPx / ASPECT.least);
  const wanted = Math.max(UNIT_PX.comfortable, Math.sqrt(across * down) / USUAL_SPAN);
  const unit = Math.min(wanted, UNIT_PX.most, across / LEAST_ROOM.width, down / LEAST_ROOM.height);
  const [width, height] = [across / unit, down / unit];
  const tries = PORTRAIT_SIZES.map((portrait) => arrange(width, height, count, isSeated, portrait));
  const { seats, portrait, cardWidth, felt, middle } =
    tries.find(({ fits }) => fits) ?? tries[tries.length - 1];
  const taken = [middle, ...seats];
  const bets = seats.map((seat) => {
    const bet = spotBeside(seat, BET, middle, taken);
    taken.push(bet);
    return bet;
  });
  const places = seats.map((seat, index) => ({
    seat,
    bet: bets[index],
    button: spotBeside(seat, BUTTON, middle, taken),
  }));
  return { unit, width, height, portrait, cardWidth, felt, middle, places };
}
