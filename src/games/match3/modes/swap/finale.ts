// The rules end a round with its last swap, which the picture has yet to play out. The end screen waits for it.
import type { GameModule } from '../../../../runtime/session.js';
import type { SwapFrame } from './picture.js';

/** A finished round is drawn for only so long, so its last swap is hurried to fit. */
export const LAST_SWAP_MS = 1600;

/** As animations, so that the end screen comes even if the picture gets no more frames. */
const STYLES = `
  .frame:has(.finale) [part='end'] { animation: finale-unseen ${LAST_SWAP_MS}ms; }
  .hud-covered:has(.finale) .hud { animation: finale-seen ${LAST_SWAP_MS}ms; }
  @keyframes finale-unseen { from, to { opacity: 0; pointer-events: none; } }
  @keyframes finale-seen { from, to { visibility: visible; } }
`;

export function markFinale({ context, state }: SwapFrame, isUnderway: boolean): void {
  context.canvas.classList.toggle('finale', isUnderway && !!state.outcome);
}

export const withFinale = (game: GameModule): GameModule => ({
  ...game,
  open(host) {
    host.element.addStyles(STYLES);
    return game.open(host);
  },
});
