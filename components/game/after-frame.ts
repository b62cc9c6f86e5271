/** A page that is hidden draws no frames. */
const LONGEST_WAIT_MS = 50;

/** Resolves once the browser has laid out and painted what is in the page now. */
export function afterFrame(): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(finish, LONGEST_WAIT_MS);
    const frame = requestAnimationFrame(() => {
      clearTimeout(timer);
      setTimeout(finish);
    });
    function finish() {
      cancelAnimationFrame(frame);
      resolve();
    }
  });
}
