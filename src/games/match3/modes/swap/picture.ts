import { centreOf, type Point } from '../../../../runtime/grid-shape.js';
import type { Frame } from '../../../../runtime/view.js';
import { box, shape, write, writeWithin } from '../../../shared/paint.js';
import { stampScaled } from '../../../shared/sprite.js';
import { WIDTH } from '../../art.js';
import { BAR, CELL, GRID, HEIGHT, paintGround, paintPiece, paintTray } from './art.js';
import { KEY, type Board, type Gem, type Ground } from './board.js';
import type { SwapUi } from './controls.js';
import type { SwapState } from './engine.js';

export type SwapFrame = Frame<SwapState, SwapUi>;

/** Where a cell's gem is drawn and how large, when it is not at rest. */
export type Pose = (cell: number) => (Partial<Point> & { scale?: number }) | undefined;

const FEW_MOVES = 3;
const MOVES_WIDTH = 76;
const GOAL_WIDTH = 74;
const GOAL_ICON = 32;

const drawGem = (frame: SwapFrame, gem: Gem, at: Point, size: number, scale = 1): void =>
  stampScaled(
    frame,
    `piece ${gem.kind} ${gem.power}`,
    at,
    size,
    (ink) => paintPiece(ink, frame.theme, gem),
    scale,
  );

const drawGround = (frame: SwapFrame, ground: Ground, at: Point, size: number, scale = 1): void =>
  stampScaled(frame, ground, at, size, (ink) => paintGround(ink, frame.theme, ground), scale);

function drawBar(frame: SwapFrame, { goals }: Board, movesLeft: number): void {
  const { context, theme, t } = frame;
  const y = BAR.y + BAR.height / 2;
  const isLow = movesLeft <= FEW_MOVES;
  const ink = isLow ? '#fff' : theme.text;
  box(context, BAR.x + 4, BAR.y + 4, MOVES_WIDTH - 8, BAR.height - 8, 10, isLow ? '#c62f45' : theme.board);
  write(context, movesLeft, BAR.x + MOVES_WIDTH / 2, y - 6, 22, ink, 800);
  writeWithin(MOVES_WIDTH - 14, context, t('moves'), BAR.x + MOVES_WIDTH / 2, y + 12, 11, ink, 600);
  Object.entries(goals).forEach(([goal, left], index, all) => {
    const x = (WIDTH + MOVES_WIDTH) / 2 + (index - all.length / 2) * GOAL_WIDTH + 20;
    if (goal === 'ice' || goal === 'rock') drawGround(frame, goal, { x, y }, GOAL_ICON, 0.9);
    else drawGem(frame, { kind: goal === 'key' ? KEY : Number(goal.split('.')[1]) }, { x, y }, GOAL_ICON);
    if (left) write(context, left, x + 32, y, 20, theme.text, 800);
    else shape(context, `M${x + 22} ${y}l6 7 12-14`, theme.green, 4);
  });
}

/** The whole picture, for any board that a swap passes through. */
export function drawBoard(frame: SwapFrame, board: Board, movesLeft: number, pose?: Pose): void {
  const { context, stamp, theme } = frame;
  stamp('swap tray', 0, 0, WIDTH, HEIGHT, (ink) => paintTray(ink, theme));
  drawBar(frame, board, movesLeft);
  board.ground.forEach((ground, cell) => {
    if (ground !== 'hole')
      drawGround(frame, ground === 'rock' ? 'plain' : ground, centreOf(GRID, cell), CELL);
  });
  context.save();
  context.beginPath();
  context.rect(0, GRID.y - 4, WIDTH, HEIGHT);
  context.clip();
  board.gems.forEach((gem, cell) => {
    const { scale, ...at } = { ...centreOf(GRID, cell), ...pose?.(cell) };
    if (gem) drawGem(frame, gem, at, CELL, scale);
  });
  context.restore();
  // Over the gems, which fall behind them.
  board.ground.forEach((ground, cell) => {
    if (ground === 'rock') drawGround(frame, ground, centreOf(GRID, cell), CELL, pose?.(cell)?.scale);
  });
}
