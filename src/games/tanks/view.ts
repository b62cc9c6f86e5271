import { formatNumber } from '../../runtime/formats.js';
import type { Frame, Painter, View } from '../../runtime/view.js';
import { drawSprite } from '../shared/sprite.js';
import { DIRECTIONS, type Direction } from '../../core/grid.js';
import { flipBooks } from '../shared/art-flip-books.js';
import { drawLayer } from '../shared/layer.js';
import { lerp } from '../shared/numbers.js';
import { box } from '../shared/paint.js';
import {
  BADGES,
  HEIGHT,
  MODELS,
  paintBlast,
  paintBubble,
  paintCrate,
  paintGround,
  paintShell,
  paintTank,
  paintTerrain,
  WIDTH,
  type Model,
} from './art.js';
import { KINDS } from './enemies.js';
import { CELL, COLUMNS, type Point } from './field.js';
import { ahead, type Battle, type Enemy, type Forces, type Tank, type TanksEffect } from './state.js';

const BLAST_MS = 420;
const BLAST_PICTURES = 10;
/** Shields and crates blink for their last ticks, twice a second. */
const WARNING_TICKS = 150;
const BLINK_TICKS = 30;

type Scene = Frame<Battle>;

const isBlinkedOut = ({ calm }: Scene, ticks: number) =>
  !calm && ticks < WARNING_TICKS && ticks % BLINK_TICKS > BLINK_TICKS - 10;

function stampTurned(frame: Scene, key: string, { x, y }: Point, heading: Direction, paint: Painter): void {
  drawSprite(frame, key, x, y, 40, paint, (DIRECTIONS.indexOf(heading) * Math.PI) / 2);
}

const drawShell = (frame: Scene, place: Point, heading: Direction, hostile: boolean) =>
  stampTurned(frame, `shell ${hostile}`, place, heading, (ink) => paintShell(ink, frame.theme, hostile));

/** `armour` is what an enemy arrived with. */
function drawTank(frame: Scene, models: Record<string, Model>, tank: Tank | Enemy<string>, armour = 0): void {
  const { theme, alpha, state, stamp } = frame;
  const place = { x: lerp(tank.fromX, tank.x, alpha), y: lerp(tank.fromY, tank.y, alpha) };
  const { x, y } = place;
  const model = 'kind' in tank ? tank.kind : 'player';
  const rolled = Math.floor((x + y) / 2) % 4;
  const tread = tank.heading === 'up' || tank.heading === 'left' ? rolled : 3 - rolled;
  stampTurned(frame, model + tread, place, tank.heading, (ink) =>
    paintTank(ink, theme, models[model], tread),
  );

  const isShielded = tank.shield && !isBlinkedOut(frame, tank.shield);
  const isFrozen = 'kind' in tank && state.timers.freeze;
  const bubble = isFrozen ? theme.blue : 'kind' in tank ? theme.red : theme.teal;
  if (isShielded || isFrozen)
    drawSprite(frame, `bubble ${bubble}`, x, y, 44, (ink) => paintBubble(ink, bubble));
  if (!('kind' in tank)) return;

  // A shell in the muzzle warns of the shot.
  if (tank.aim) drawShell(frame, ahead(place, tank.heading, 17), tank.heading, true);
  if (tank.armour < armour)
    stamp(`armour ${tank.armour / armour}`, x - 12, Math.max(0, y - 22), 24, 5, (ink) => {
      box(ink, 0, 0, 24, 5, 2.5, '#000a');
      box(ink, 1, 1, (22 * tank.armour) / armour, 3, 1.5, theme.yellow);
    });
}

/** A new `edition` has the ground painted again. */
export function drawField(frame: Scene, edition: number, paintScenery: Painter): void {
  drawLayer(frame, {
    edition,
    cells: frame.state.terrain,
    areaOf: (cell) => [(cell % COLUMNS) * CELL, Math.floor(cell / COLUMNS) * CELL, CELL, CELL],
    paintScenery,
    paintCell: (ink, ground) => paintTerrain(ink, frame.theme, ground),
  });
}

/** All that moves over the field. */
export function battleScene(models: Record<string, Model>) {
  const blasts = flipBooks('blast', 64, BLAST_MS, BLAST_PICTURES);
  return {
    effect({ type, x, y, points = 0 }: TanksEffect, { sparks, theme, state, now, t }: Scene): void {
      if (type === 'kill' || type === 'death') {
        blasts.add(x, y, now);
        sparks.shake(type === 'kill' ? 2 : 6);
        if (type === 'kill') sparks.float(`+${formatNumber(t, points)}`, x, y - 16);
      } else if (type === 'wave') sparks.float(`${t('wave')} ${state.wave}`, WIDTH / 2, HEIGHT / 2);
      else if (type === 'brick') sparks.burst(x, y, '#c9704f', 6);
      else if (type === 'spark' || type === 'dent') sparks.burst(x, y, theme.yellow, type === 'dent' ? 8 : 3);
      else if (type !== 'fire') sparks.float(t(type), x, y - 16, theme.yellow);
    },
    draw(frame: Scene, kinds: Forces['kinds']): boolean {
      const { state, theme, alpha } = frame;
      for (const { x, y, power, ticks } of state.crates)
        if (!isBlinkedOut(frame, ticks))
          drawSprite(frame, power, x, y, CELL, (ink) => paintCrate(ink, theme, BADGES[power]));
      for (const enemy of state.enemies) drawTank(frame, models, enemy, kinds[enemy.kind].armour);
      if (state.player) drawTank(frame, models, state.player);
      for (const shell of state.shells) {
        const { heading, hostile, speed } = shell;
        drawShell(frame, ahead(shell, heading, speed * (alpha - 1)), heading, hostile);
      }
      return blasts.draw(frame, paintBlast);
    },
  };
}

export const view: View<Battle, TanksEffect> = {
  opaque: true,
  size: () => ({ width: WIDTH, height: HEIGHT }),
  createScene() {
    const { effect, draw } = battleScene(MODELS);
    return {
      effect,
      draw(frame) {
        const { wave } = frame.state;
        drawField(frame, wave, (ink) => paintGround(ink, frame.theme, wave));
        return draw(frame, KINDS);
      },
    };
  },
};
