import { starsText } from '../../../../runtime/levels.js';
import type { Frame, View } from '../../../../runtime/view.js';
import { flipBooks } from '../../../shared/art-flip-books.js';
import { drawLayer } from '../../../shared/layer.js';
import { lerp } from '../../../shared/numbers.js';
import { box, disc } from '../../../shared/paint.js';
import { drawSprite } from '../../../shared/sprite.js';
import { colourOf, paintSky } from '../../art.js';
import { NO_COLOUR, PADDLE_TOP, type Area } from '../../court.js';
import { CourtScene, drawBall, showBreak, sizeOfCourt } from '../../view.js';
import { CAPSULES, paintBlast, paintBolt, paintCapsule, paintContent, paintGun } from './art.js';
import { BOLT_SPEED, CAPSULE_SPEED, GUN_INSET, POWER_TICKS } from './capsules.js';
import { LASTING, type ArcadeEffect, type ArcadeState, type Power } from './state.js';
import { areaOf, BOMB, COLUMNS, slides } from './walls.js';

const BLAST_MS = 280;
const BLAST_PICTURES = 6;
const GAUGE_STEPS = 15;
const AIM_DOTS = [20, 36, 52, 68, 84];

type Scene = Frame<ArcadeState>;

export const isPower = (type: string): type is Power => type in CAPSULES;

/** A row slides as one picture, since a copy for each brick would cost more than the rest of the frame. */
function drawRow({ stamp, theme }: Scene, row: number[], [left, top, width, height]: Area): void {
  stamp(`row ${row}`, left, top, COLUMNS * width, height, (ink) =>
    row.forEach((content, column) => {
      ink.save();
      ink.translate(column * width, 0);
      if (content) paintContent(ink, theme, content);
      ink.restore();
    }),
  );
}

function drawWall(frame: Scene): void {
  const { state, theme, stamp, alpha } = frame;
  const { level, bricks } = state;
  drawLayer(frame, {
    edition: level,
    cells: bricks,
    areaOf: (brick) => areaOf({ level, clock: 0 }, brick),
    paintScenery: (ink) => paintSky(ink, theme, level, frame.height),
    paintCell: (ink, content, brick) => slides(level, brick) || paintContent(ink, theme, content),
  });
  const moment = { level, clock: Math.max(0, state.clock + alpha - 1) };
  for (let first = 0; first < bricks.length; first += COLUMNS)
    if (slides(level, first)) drawRow(frame, bricks.slice(first, first + COLUMNS), areaOf(moment, first));
  for (const { brick } of state.fuses)
    stamp('bomb', ...areaOf(moment, brick), (ink) => paintContent(ink, theme, BOMB));
}

const drawCapsule = (frame: Scene, power: Power, x: number, y: number) =>
  drawSprite(frame, power, x, y, 38, (ink) => paintCapsule(ink, frame.theme, power));

/** Along the top, each power that lasts has its sign and a bar that runs down. */
function drawGauges({ state, theme, stamp }: Scene): void {
  LASTING.filter((power) => state.powers[power]).forEach((power, place) => {
    const left = Math.ceil((GAUGE_STEPS * state.powers[power]) / POWER_TICKS[power]);
    stamp(`gauge ${power} ${left}`, 6 + 72 * place, 4, 66, 20, (ink) => {
      box(ink, 30, 7, 34, 6, 3, '#8886');
      box(ink, 30, 7, 4 + (30 * left) / GAUGE_STEPS, 6, 3, theme[CAPSULES[power][0]]);
      ink.translate(14, 10);
      ink.scale(0.75, 0.75);
      paintCapsule(ink, theme, power);
    });
  });
}

function drawPlay(frame: Scene, court: CourtScene): void {
  const { state, theme, alpha } = frame;
  const { balls, paddleWidth } = state;
  const paddle = lerp(state.paddleBefore, state.paddle, alpha);
  for (const { x, y } of state.bolts)
    drawSprite(frame, 'bolt', x, y + BOLT_SPEED * (1 - alpha), 16, (ink) => paintBolt(ink, theme));
  const top = court.drawPaddle(frame, paddle, balls.length === 1 ? balls[0].colour : NO_COLOUR);
  for (const side of state.powers.laser ? [-1, 1] : [])
    drawSprite(frame, 'gun', paddle + side * (paddleWidth / 2 - GUN_INSET), top, 16, (ink) =>
      paintGun(ink, theme),
    );
  for (const { x, y, power } of state.capsules) drawCapsule(frame, power, x, y - CAPSULE_SPEED * (1 - alpha));
  for (const { from, x, y, dx, dy, colour, held } of balls) {
    const mark = { x: lerp(from.x, x, alpha), y: lerp(from.y, y, alpha), colour };
    if (balls.length === 1) court.drawTrail(frame, mark);
    for (const reach of held !== null && state.rally ? AIM_DOTS : [])
      drawSprite(frame, 'aim', mark.x + dx * reach, mark.y + dy * reach, 4, (ink) =>
        disc(ink, 0, 0, 1.8, theme.text),
      );
    drawBall(frame, mark);
  }
}

export const view: View<ArcadeState, ArcadeEffect> = {
  opaque: true,
  size: sizeOfCourt,
  createScene() {
    const court = new CourtScene();
    const blasts = flipBooks('blast', 88, BLAST_MS, BLAST_PICTURES);
    return {
      effect(effect, frame) {
        const { sparks, theme, now, t } = frame;
        const { type, x, y } = effect;
        if (effect.type === 'chain') showBreak(frame, effect, effect.points, true);
        // With many bricks falling at once, a figure for each would hide the balls.
        else if ('colour' in effect)
          sparks.burst(x, y, effect.colour < 0 ? theme.purple : colourOf(theme, effect.colour), 6);
        else if (effect.type === 'cleared') sparks.float(starsText(effect.stars), x, y, theme.yellow);
        else if (type === 'dent' || type === 'steel') sparks.burst(x, y, '#fff', 3);
        else if (isPower(type)) sparks.float(t(`arcade.${type}`), x, PADDLE_TOP - 30);
        else if (type === 'blast') {
          blasts.add(x, y, now);
          sparks.shake(2);
        } else court.effect(type, frame, x);
      },
      draw(frame) {
        drawWall(frame);
        drawGauges(frame);
        const isBlasting = blasts.draw(frame, paintBlast);
        drawPlay(frame, court);
        return isBlasting;
      },
    };
  },
};
