// What stands in a ball's or a bolt's way, and what a hit does to it.
import { nextInt, shuffle } from '../../../../core/random.js';
import {
  BALL_RADIUS,
  BRICK_POINTS,
  CHAIN_FACTOR,
  contactWithBrick,
  contactWithCourt,
  nearer,
  NO_COLOUR,
  type Ball,
  type Contact,
} from '../../court.js';
import { report, type ArcadeState, type Events, type Point, type Power } from './state.js';
import {
  areaOf,
  BOMB,
  BRICK_HEIGHT,
  BRICK_WIDTH,
  COLUMNS,
  isBreakable,
  rowAt,
  STEEL,
  TOUGH,
} from './walls.js';

const TOUGH_POINTS = 50;
const FUSE_TICKS = 7;
/** A capsule falls from every fourth to seventh brick, unless this many are in the air. */
const DROP_GAP = 4;
const MAX_CAPSULES = 2;
const BAG: Power[] = ['balls', 'wide', 'laser', 'catch'];
/** Every so many bags have a life in them, on average. */
const BAGS_TO_A_LIFE = 4;
/** In pixels. A sliding brick moves less than this into a ball; one that is deeper in is on its way out. */
const MAX_OVERLAP = 1.5;

function centreOf(state: ArcadeState, brick: number): Point {
  const [left, top] = areaOf(state, brick);
  return { x: left + BRICK_WIDTH / 2, y: top + BRICK_HEIGHT / 2 };
}

/** The standing bricks of the rows that lie within `reach` of a height. */
function bricksNear({ bricks }: ArcadeState, y: number, reach: number): number[] {
  const near = [];
  const end = Math.min(bricks.length, (rowAt(y + reach) + 1) * COLUMNS);
  for (let brick = Math.max(0, rowAt(y - reach) * COLUMNS); brick < end; brick++)
    if (bricks[brick]) near.push(brick);
  return near;
}

export const bricksAround = (state: ArcadeState, { x, y }: Point, across: number, down: number): number[] =>
  bricksNear(state, y, down).filter(
    (brick) => Math.abs(centreOf(state, brick).x - x) < across + BRICK_WIDTH / 2,
  );

export function firstContact(state: ArcadeState, ball: Ball, reach: number): Contact {
  let first = contactWithCourt(state, ball, reach);
  for (const brick of bricksNear(state, ball.y, reach + BALL_RADIUS)) {
    const contact = contactWithBrick(ball, brick, areaOf(state, brick));
    if (contact && contact.distance * Math.abs(ball[contact.axis]) > -MAX_OVERLAP)
      first = nearer(first, contact);
  }
  return first;
}

function dropCapsule(state: ArcadeState, from: Point): void {
  const { random } = state;
  if (--state.dropIn > 0 || state.capsules.length >= MAX_CAPSULES) return;
  if (!state.bag.length)
    state.bag = shuffle(random, nextInt(random, BAGS_TO_A_LIFE) ? [...BAG] : [...BAG, 'life']);
  state.capsules.push({ ...from, power: state.bag.pop()! });
  state.dropIn = DROP_GAP + nextInt(random, DROP_GAP);
}

/** Only a ball takes a brick's colour, and so makes a chain. */
export function hitBrick(state: ArcadeState, brick: number, turn: Events, ball?: Ball): void {
  const content = state.bricks[brick];
  const centre = centreOf(state, brick);
  if (content === STEEL) return report(turn, 'steel', centre);
  state.drought = 0;
  if (content > TOUGH && content < BOMB) {
    state.bricks[brick]--;
    return report(turn, 'dent', centre);
  }
  state.bricks[brick] = 0;
  if (content === BOMB) return void state.fuses.push({ brick, ticks: FUSE_TICKS });
  const colour = content === TOUGH ? NO_COLOUR : content - 1;
  const isChained = content !== TOUGH && ball?.colour === colour;
  const points = content === TOUGH ? TOUGH_POINTS : BRICK_POINTS * (isChained ? CHAIN_FACTOR : 1);
  if (ball && content !== TOUGH) ball.colour = colour;
  state.score += points;
  turn.emit({ type: isChained ? 'chain' : 'brick', ...centre, colour, points });
  dropCapsule(state, centre);
}

/** A blast hits each of the bricks around it once, so one bomb sets off the next. */
export function burnFuses(state: ArcadeState, turn: Events): void {
  const burnt = state.fuses.filter((fuse) => !--fuse.ticks);
  state.fuses = state.fuses.filter(({ ticks }) => ticks);
  for (const fuse of burnt) {
    const centre = centreOf(state, fuse.brick);
    report(turn, 'blast', centre);
    for (const brick of bricksAround(state, centre, BRICK_WIDTH, BRICK_HEIGHT))
      if (isBreakable(state.bricks[brick])) hitBrick(state, brick, turn);
  }
}
