import type { Round } from '../../src/core/index.js';
import {
  isOnTarget,
  project,
  type AimAction,
  type AimEffect,
  type AimState,
} from '../../src/games/aim/engine.js';
import { clamp } from '../../src/games/shared/numbers.js';

/** No faster than the arrow keys turn. */
const MAX_STEP = 10;

/** Follows the target without making up for recoil, and fires whenever the crosshair is on it. */
export function playAim(round: Round<AimState, AimAction, AimEffect>): void {
  const { look, target } = round.state;
  const { yaw, pitch } = project(target);
  const step = (gap: number) => clamp(Math.round(gap / 4), -MAX_STEP, MAX_STEP);
  round.act(['turn', step(yaw - look.yaw), step(pitch - look.pitch)]);
  if (isOnTarget(round.state)) round.act(['fire']);
}
