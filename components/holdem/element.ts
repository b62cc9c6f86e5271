import type { Replay } from '../../src/holdem/replay.js';
import { GameElement } from '../game/game-element.js';

/**
 * No-limit Texas Hold'em against computer players. `getReplay()` and `mg-end` give the public replay of
 * `mini-games-panel/holdem`, and `hint()` opens the coach.
 * @tag mg-holdem
 * @csspart felt - The table top.
 * @csspart dock - The buttons for a move.
 * @cssprop --mg-felt - The colour of the cloth.
 */
export class HoldemElement extends GameElement {
  /** The finished hands, as a public replay. */
  declare getReplay: (() => Promise<Replay | null>) & GameElement['getReplay'];
}
