import { isLocked } from './pointers.js';

/** Takes the mouse when it is pressed in a running game, and pauses when the player takes it back. Returns the release. */
export function lockPointer(
  stage: HTMLElement,
  signal: AbortSignal,
  isRunning: () => boolean,
  pause: () => void,
): () => void {
  let wasLocked = false;
  const release = () => {
    if (isLocked(stage)) stage.ownerDocument.exitPointerLock();
  };
  const request = async (event: PointerEvent) => {
    if (event.pointerType !== 'mouse' || !isRunning() || isLocked(stage)) return;
    try {
      await stage.requestPointerLock();
    } catch {
      // Refused, as in a sandboxed frame or just after Escape: pointers stay unlocked, and dragging works.
    }
  };
  const changed = () => {
    if (!isRunning()) release();
    else if (wasLocked && !isLocked(stage)) pause();
    wasLocked = isLocked(stage);
  };
  stage.addEventListener('pointerdown', request, { signal });
  stage.ownerDocument.addEventListener('pointerlockchange', changed, { signal });
  return release;
}
