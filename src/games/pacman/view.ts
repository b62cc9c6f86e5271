import { formatNumber } from '../../runtime/formats.js';
import type { Frame, Painter, View } from '../../runtime/view.js';
import { drawSprite } from '../shared/sprite.js';
import { drawLayer } from '../shared/layer.js';
import { CELL, paintDot, paintGhost, paintMaze, paintMuncher, paintPellet, SPRITE } from './art.js';
import { INTERLUDE_TICKS, type PacmanEffect, type PacmanState } from './engine.js';
import type { Ghost } from './ghosts.js';
import { CLASSIC_MAZE, COLUMNS, columnOf, DOT, PELLET, rowOf, ROWS } from './maze.js';
import { CELL_STEPS, positionOf, type Walker } from './walker.js';

export const WIDTH = COLUMNS * CELL;
export const HEIGHT = ROWS * CELL;
/** Ghosts turn pale for the last of a pellet's power. */
const WARNING_TICKS = 105;
const BLINK_TICKS = 15;
/** The mouth opens in steps of this angle, each a cached picture. */
const GAPE_STEP = 0.22;

export const centreOf = (cell: number) =>
  [(columnOf(cell) + 0.5) * CELL, (rowOf(cell) + 0.5) * CELL] as const;

export function drawWalker(frame: Frame<PacmanState>, walker: Walker, key: string, paint: Painter): void {
  const [column, row] = positionOf(walker, walker.stride * (1 - frame.alpha));
  const x = (column + 0.5) * CELL;
  const y = (row + 0.5) * CELL;
  drawSprite(frame, key, x, y, SPRITE, paint);
  // In the tunnel it shows at both ends.
  if (column < 0 || column > COLUMNS - 1)
    drawSprite(frame, key, x - Math.sign(column) * WIDTH, y, SPRITE, paint);
}

function drawPlayer(frame: Frame<PacmanState>): void {
  const { player, interlude, outcome } = frame.state;
  const bite = player.stride ? 4 * Math.sin((Math.PI * player.along) / CELL_STEPS) : 3;
  const gape = Math.round(
    interlude?.after === 'caught' && !outcome ? 3 + 16 * (1 - interlude.ticks / INTERLUDE_TICKS) : bite,
  );
  if (gape * GAPE_STEP < Math.PI)
    drawWalker(frame, player, `player ${player.heading} ${gape}`, (ink) =>
      paintMuncher(ink, frame.theme, player.heading, Math.max(0.04, gape * GAPE_STEP)),
    );
}

function drawGhost(frame: Frame<PacmanState>, ghost: Ghost): void {
  const { context, theme, state, calm } = frame;
  const { mind, mood, heading } = ghost;
  const isFading = state.power < WARNING_TICKS && (calm || Math.floor(state.power / BLINK_TICKS) % 2 === 0);
  const look = mood === 'frightened' && isFading ? 'fading' : mood;
  const step = +(ghost.along > CELL_STEPS / 2);
  context.globalAlpha = ghost.grace && state.clock ? 0.5 : 1;
  drawWalker(frame, ghost, `${mind} ${look} ${heading} ${step}`, (ink) =>
    paintGhost(ink, theme, mind, look, heading, step),
  );
}

export function showEffect(
  { type, cell, points }: PacmanEffect,
  { sparks, theme, state, t }: Frame<PacmanState>,
): void {
  if (type === 'dot') return;
  const [x, y] = centreOf(cell);
  sparks.burst(x, y, type === 'ghost' ? theme.blue : theme.yellow, 14);
  if (points) sparks.float(`+${formatNumber(t, points)}`, x, y - 12);
  else if (type === 'caught') sparks.shake(4);
  else sparks.float(`${t('level')} ${state.level + 1}`, WIDTH / 2, HEIGHT / 2);
}

export function drawMaze(frame: Frame<PacmanState>, paintScenery: Painter): void {
  const { state, theme, now, calm } = frame;
  drawLayer(frame, {
    edition: state.level,
    cells: state.food,
    areaOf: (cell) => [columnOf(cell) * CELL, rowOf(cell) * CELL, CELL, CELL],
    paintScenery,
    paintCell: (ink, food) => food === DOT && paintDot(ink, theme),
  });
  const glow = calm ? 2 : Math.round(4 + 4 * Math.sin(now / 200)) / 2;
  state.food.forEach((food, cell) => {
    if (food === PELLET)
      drawSprite(frame, `pellet ${glow}`, ...centreOf(cell), CELL, (ink) => paintPellet(ink, theme, glow));
  });
}

export function drawChase(frame: Frame<PacmanState>): void {
  const { interlude, ghosts } = frame.state;
  drawPlayer(frame);
  if (interlude?.after !== 'level') for (const ghost of ghosts) drawGhost(frame, ghost);
}

export const view: View<PacmanState, PacmanEffect> = {
  opaque: true,
  size: () => ({ width: WIDTH, height: HEIGHT }),
  createScene: () => ({
    effect: showEffect,
    draw(frame) {
      drawMaze(frame, (ink) => paintMaze(ink, frame.theme, CLASSIC_MAZE, frame.state.level - 1));
      drawChase(frame);
    },
  }),
};
