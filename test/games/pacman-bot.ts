import type { Round } from '../../src/core/index.js';
import type { PacmanAction, PacmanState } from '../../src/games/pacman/engine.js';
import { cellAhead, CLASSIC_MAZE } from '../../src/games/pacman/maze.js';
import { nearestCell } from '../../src/games/pacman/walker.js';

const THINK_TICKS = 4;
const ROOM_WANTED = 14;

/** Of the ways on, takes the one to the nearest food among those with room that no ghost can reach first. */
export function playPacman(
  round: Pick<Round<PacmanState, PacmanAction>, 'state' | 'ticks' | 'act'>,
  { distancesTo, exitsOf } = CLASSIC_MAZE,
): void {
  const { player, ghosts, food, power } = round.state;
  if (round.ticks % THINK_TICKS) return;
  const here = nearestCell(player);
  const threats = ghosts
    .filter(({ mood }) => mood === 'normal' || (mood === 'frightened' && power < 70))
    .map((ghost) => distancesTo(nearestCell(ghost)));
  const rated = exitsOf(here).map((way) => {
    const steps = new Map([[cellAhead(here, way), 1]]);
    let room = 0;
    let meal = 60;
    for (const [cell, count] of steps) {
      if (threats.some((distances) => distances[cell] <= count * 0.85 + 1)) continue;
      room++;
      if (food[cell]) meal = Math.min(meal, count);
      if (room >= ROOM_WANTED && meal <= count) break;
      for (const next of exitsOf(cell).map((exit) => cellAhead(cell, exit)))
        if (next !== here && !steps.has(next)) steps.set(next, count + 1);
    }
    return { way, worth: 100 * Math.min(room, ROOM_WANTED) - meal + (way === player.heading ? 0.5 : 0) };
  });
  round.act(['turn', rated.reduce((best, other) => (other.worth > best.worth ? other : best)).way]);
}
