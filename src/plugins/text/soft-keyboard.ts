import { windowOf } from '../../runtime/dom.js';

/** Kept in the field so that Backspace always has something to remove, and so is always reported. */
const FILLER = ' ';
const MIN_VISIBLE_PX = 180;

/**
 * A field that brings up a phone's keyboard when tapped. Such keyboards seldom say which key was pressed, so each
 * change of its text is turned back into keys.
 */
export function createKeyboardField(type: (key: string) => void): HTMLInputElement {
  const field = Object.assign(document.createElement('input'), {
    value: FILLER,
    autocomplete: 'off',
    autocapitalize: 'none',
    spellcheck: false,
    enterKeyHint: 'enter',
    tabIndex: -1,
  });
  field.setAttribute('autocorrect', 'off');
  let known = [FILLER];
  const clear = () => {
    field.value = FILLER;
    known = [FILLER];
  };
  field.addEventListener('focus', clear);
  field.addEventListener('input', (event) => {
    const before = known;
    const now = (known = [...field.value]);
    let kept = 0;
    while (kept < before.length && before[kept] === now[kept]) kept++;
    // Changing the text in the middle of a word would make the keyboard send that word again.
    if (!('isComposing' in event && event.isComposing)) clear();
    for (const key of [...before.slice(kept).fill('Backspace'), ...now.slice(kept)]) type(key);
  });
  return field;
}

/** A phone's keyboard covers the page without resizing it, so while it is up `content` leaves that part of `room`. */
export function keepAboveKeyboard(field: HTMLElement, content: HTMLElement, room: HTMLElement): void {
  const viewport = () => windowOf(field).visualViewport!;
  const follow = () => {
    const { bottom, height } = room.getBoundingClientRect();
    const covered = bottom - viewport().offsetTop - viewport().height;
    content.style.bottom = `${Math.max(0, Math.min(covered, height - MIN_VISIBLE_PX))}px`;
  };
  field.addEventListener('focus', () => viewport().addEventListener('resize', follow));
  field.addEventListener('blur', () => {
    viewport().removeEventListener('resize', follow);
    content.style.bottom = '';
  });
}
