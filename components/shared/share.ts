import { windowOf } from '../../src/runtime/dom.js';

/** `refused` means that neither way is open, as in a frame whose policy forbids both. */
export type Shared = 'sent' | 'cancelled' | 'copied' | 'refused';

/** Hands a text to the device's share sheet, or else to the clipboard. Call it straight from a press. */
export async function share(element: Element, text: string): Promise<Shared> {
  try {
    await windowOf(element).navigator.share({ text });
    return 'sent';
  } catch (error) {
    // The second of these is a press while the sheet is already up. `instanceof` would not know another window's errors.
    if (/^(Abort|InvalidState)Error/.test(`${error}`)) return 'cancelled';
  }
  return copy(element, text);
}

export async function copy(element: Element, text: string): Promise<Shared> {
  try {
    await windowOf(element).navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    return 'refused';
  }
}
