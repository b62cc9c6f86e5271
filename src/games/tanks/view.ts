import type { Frame, Painter, View } from '../../runtime/view.js';
import { drawSprite } from '../shared/sprite.js';
import { DIRECTIONS, type Direction } from '../../core/grid.js';
import { flipBooks } from '../shared/art-flip-books.js';
import { drawLayer } from '../shared/layer.js';
import { lerp } from '../shared/numbers.js';
import { box } from '../shared/paint.js';
import {
  HEIGHT,
  paintBlast,
  paintBubble,
  paintCrate,
  paintGround,
  paintShell,
  paintTank,
  paintTerrain,
  WIDTH,
} from './art.js';
import { KINDS } from './enemies.js';
import { KILL_POINTS } from './engine.js';
import { CELL, COLUMNS, type Point } from './field.js';
import { ahead, type Enemy, type Tank, type TanksEffect, type TanksState } from './state.js';

const BLAST_MS = 420;
const BLAST_PICTURES = 10;
/** Shields and crates blink for their last ticks, twice a second. */
const WARNING_TICKS = 150;
const BLINK_TICKS = 30;

type Scene = Frame<TanksState>;

const isBlinkedOut = ({ calm }: Scene, ticks: number) =>
  !calm && ticks < WARNING_TICKS && ticks % BLINK_TICKS > BLINK_TICKS - 10;

function stampTurned(frame: Scene, key: string, { x, y }: Point, heading: Direction, paint: Painter): void {
  drawSprite(frame, key, x, y, 40, paint, (DIRECTIONS.indexOf(heading) * Math.PI) / 2);
}

const drawShell = (frame: Scene, place: Point, heading: Direction, hostile: boolean) =>
  stampTurned(frame, `shell ${hostile}`, place, heading, (ink) => paintShell(ink, frame.theme, hostile));

function drawTank(frame: Scene, tank: Tank | Enemy): void {
  const { theme, alpha, state, stamp } = frame;
  const place = { x: lerp(tank.fromX, tank.x, alpha), y: lerp(tank.fromY, tank.y, alpha) };
  const { x, y } = place;
  const model = 'kind' in tank ? tank.kind : 'player';
  const rolled = Math.floor((x + y) / 2) % 4;
  const tread = tank.heading === 'up' || tank.heading === 'left' ? rolled : 3 - rolled;
  stampTurned(frame, model + tread, place, tank.heading, (ink) => paintTank(ink, theme, model, tread));

  const isShielded = tank.shield && !isBlinkedOut(frame, tank.shield);
  const isFrozen = 'kind' in tank && state.timers.freeze;
  const bubble = isFrozen ? theme.blue : 'kind' in tank ? theme.red : theme.teal;
  if (isShielded || isFrozen)
    drawSprite(frame, `bubble ${bubble}`, x, y, 44, (ink) => paintBubble(ink, bubble));
  if (!('kind' in tank)) return;

  // A shell in the muzzle warns of the shot.
  if (tank.aim) drawShell(frame, ahead(place, tank.heading, 17), tank.heading, true);
  const { armour } = KINDS[tank.kind];
  if (tank.armour < armour)
    stamp(`armour ${tank.armour / armour}`, x - 12, Math.max(0, y - 22), 24, 5, (ink) => {
      box(ink, 0, 0, 24, 5, 2.5, '#000a');
      box(ink, 1, 1, (22 * tank.armour) / armour, 3, 1.5, theme.yellow);
    });
}

export const view: View<TanksState, TanksEffect> = {
  opaque: true,
  size: () => ({ width: WIDTH, height: HEIGHT }),
  createScene() {
    const blasts = flipBooks('blast', 64, BLAST_MS, BLAST_PICTURES);
    return {
      effect({ type, x, y }, { sparks, theme, state, now, t }) {
        if (type === 'kill' || type === 'death') {
          blasts.add(x, y, now);
          sparks.shake(type === 'kill' ? 2 : 6);
          if (type === 'kill') sparks.float(`+${KILL_POINTS}`, x, y - 16);
        } else if (type === 'wave') sparks.float(`${t('wave')} ${state.wave}`, WIDTH / 2, HEIGHT / 2);
        else if (type === 'brick') sparks.burst(x, y, '#c9704f', 6);
        else if (type === 'spark' || type === 'dent')
          sparks.burst(x, y, theme.yellow, type === 'dent' ? 8 : 3);
        else if (type !== 'fire') sparks.float(t(type), x, y - 16, theme.yellow);
      },
      draw(frame) {
        const { state, theme, alpha } = frame;
        drawLayer(frame, {
          edition: state.wave,
          cells: state.terrain,
          areaOf: (cell) => [(cell % COLUMNS) * CELL, Math.floor(cell / COLUMNS) * CELL, CELL, CELL],
          paintScenery: (ink) => paintGround(ink, theme, state.wave),
          paintCell: (ink, ground) => paintTerrain(ink, theme, ground),
        });
        for (const { x, y, power, ticks } of state.crates)
          if (!isBlinkedOut(frame, ticks))
            drawSprite(frame, power, x, y, CELL, (ink) => paintCrate(ink, theme, power));
        for (const enemy of state.enemies) drawTank(frame, enemy);
        if (state.player) drawTank(frame, state.player);
        for (const shell of state.shells) {
          const { heading, hostile, speed } = shell;
          drawShell(frame, ahead(shell, heading, speed * (alpha - 1)), heading, hostile);
        }
        return blasts.draw(frame, paintBlast);
      },
    };
  },
};
