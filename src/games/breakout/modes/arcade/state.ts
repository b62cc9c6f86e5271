import type { Turn } from '../../../../core/engine.js';
import type { Ball, Court } from '../../court.js';

export const LASTING = ['wide', 'laser', 'catch'] as const;
export type Power = (typeof LASTING)[number] | 'balls' | 'life';

export interface Point {
  x: number;
  y: number;
}

export interface ArcadeBall extends Ball {
  /** Where it was a tick ago. */
  from: Point;
  /** While the paddle holds it: how far it is from the centre. */
  held: number | null;
}

export interface ArcadeState extends Court {
  /** Row by row, in the values of walls.ts. */
  bricks: number[];
  /** Ticks for which this wall has stood. */
  clock: number;
  balls: ArcadeBall[];
  capsules: (Point & { power: Power })[];
  /** The powers still to fall before any comes round again. */
  bag: Power[];
  /** Bricks to break until the next capsule. */
  dropIn: number;
  bolts: Point[];
  /** Bombs that have been set off. */
  fuses: { brick: number; ticks: number }[];
  /** Ticks left of each. */
  powers: Record<(typeof LASTING)[number], number>;
  /** The paddle's width without a capsule. */
  plainWidth: number;
  paddleBefore: number;
  /** Returns by the paddle since the serve. */
  rally: number;
  /** Ticks since a brick was last damaged. */
  drought: number;
  /** Lives lost at this wall. */
  misses: number;
  stars: Record<number, number>;
}

export type ArcadeEffect = Point &
  (
    | { type: 'brick' | 'chain'; colour: number; points: number }
    | { type: 'cleared'; stars: number }
    | { type: 'wall' | 'paddle' | 'miss' | 'level' | 'dent' | 'steel' | 'blast' | 'shot' | Power }
  );

export type Events = Turn<ArcadeEffect>;

export const report = (
  turn: Events,
  type: Exclude<ArcadeEffect['type'], 'brick' | 'chain' | 'cleared'>,
  { x, y }: Point,
): void => turn.emit({ type, x, y });
