import { formatNumber } from '../../../../runtime/formats.js';
import { starsText } from '../../../../runtime/levels.js';
import type { Frame, View } from '../../../../runtime/view.js';
import { box, write } from '../../../shared/paint.js';
import { drawSprite } from '../../../shared/sprite.js';
import { CELL, paintMaze } from '../../art.js';
import {
  centreOf,
  view as classic,
  drawChase,
  drawMaze,
  drawWalker,
  HEIGHT,
  showEffect,
  WIDTH,
} from '../../view.js';
import { paintDen, paintFruit } from './art.js';
import { fruitOf, type ArcadeEffect, type ArcadeState } from './engine.js';
import { mazeOf, MAZES } from './mazes.js';

/** A fruit fades for the last of its time. */
const FADE_TICKS = 150;
/** The longest pellet fills the gauge. */
const GAUGE_TICKS_A_PIXEL = 5;

function drawFruit(frame: Frame<ArcadeState>): void {
  const { context, state, theme } = frame;
  const kind = fruitOf(state.level);
  const paint = (ink: CanvasRenderingContext2D) => paintFruit(ink, theme, kind);
  for (let caught = 0; caught < state.harvest; caught++)
    drawSprite(frame, `harvest ${kind}`, WIDTH - (1.5 + caught) * CELL, HEIGHT - CELL / 2, CELL, (ink) => {
      ink.scale(0.72, 0.72);
      paint(ink);
    });
  if (!state.fruit) return;
  context.globalAlpha = Math.min(1, 0.3 + state.fruit.ticks / FADE_TICKS);
  drawWalker(frame, state.fruit, `fruit ${kind}`, paint);
  context.globalAlpha = 1;
}

/** On the top wall: what the next ghost is worth, and how long the pellet lasts. */
function drawBounty({ state, theme, stamp, context, t }: Frame<ArcadeState>): void {
  const { bounty, power, ghosts, interlude } = state;
  if (!power || interlude || !ghosts.some(({ mood }) => mood === 'frightened')) return;
  const left = WIDTH / 2 - 86;
  stamp(`bounty ${bounty}`, left, 1, 172, 20, (ink) => {
    box(ink, 0, 0, 172, 20, 10, '#1c2033');
    write(ink, `+${formatNumber(t, bounty)}`, 29, 10, 13, '#fff');
    box(ink, 56, 7, 108, 6, 0, '#fff3');
  });
  context.fillStyle = theme.yellow;
  context.fillRect(left + 56, 8, power / GAUGE_TICKS_A_PIXEL, 6);
}

export const view: View<ArcadeState, ArcadeEffect> = {
  ...classic,
  createScene: () => ({
    effect(effect, frame) {
      const { sparks, theme, state, t } = frame;
      const { type, cell } = effect;
      const [x, y] = centreOf(cell);
      if (type === 'ripe') sparks.float(t('arcade.fruit'), x, y - 12, theme.yellow);
      else if (type === 'life') sparks.float(t('arcade.life'), x, y - 36, theme.yellow);
      else if (!state.outcome) showEffect({ ...effect, type: type === 'fruit' ? 'pellet' : type }, frame);
      if (type === 'level')
        sparks.float(starsText(state.stars[state.level]), WIDTH / 2, HEIGHT / 2 - 28, theme.yellow);
    },
    draw(frame) {
      const maze = mazeOf(frame.state.level);
      drawMaze(frame, (ink) => {
        paintMaze(ink, frame.theme, maze, MAZES.indexOf(maze) + 1);
        paintDen(ink, frame.theme, maze);
      });
      drawFruit(frame);
      drawBounty(frame);
      drawChase(frame);
    },
  }),
};
