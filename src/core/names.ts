/** In characters as a reader counts them. */
export const MAX_PERSON_NAME = 24;

/** What draws nothing, or turns the direction of writing. Blank Braille counts, since it is used to pass for a space. */
const UNSEEN = /[\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cf}\p{Cs}\u2800]/gu;

/** Persian, the Indic scripts and emoji need a joiner between two of their characters. */
const JOINED = /[\p{Script=Arabic}\p{Mn}\p{Extended_Pictographic}\p{Emoji_Modifier}]/u;

function keepIfNeeded(mark: string, at: number, text: string): string {
  const before = [...text.slice(Math.max(0, at - 2), at)].at(-1) ?? '';
  if (mark === '\ufe0f') return /\p{Extended_Pictographic}/u.test(before) ? mark : '';
  const isJoiner = mark === '\u200c' || mark === '\u200d';
  return isJoiner && JOINED.test(before) && /^[^\p{ASCII}\p{Cf}]/u.test(text.slice(at + 1)) ? mark : '';
}

/** A person's name as others may be shown it: on one line, with nothing hidden in it, and cut to length. */
export function cleanName(typed: string): string {
  const name = typed
    .normalize('NFKC')
    .replace(/(?!\ufeff)\s/g, ' ')
    .replace(UNSEEN, keepIfNeeded)
    .normalize('NFC')
    .replace(/(\p{M}{3})\p{M}+/gu, '$1')
    .replace(/ +/g, ' ')
    .replace(/^[ \p{M}]+/u, '');
  const characters = Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment);
  // No real character, not even a family of four, is longer.
  const kept = characters.filter(({ length }) => length <= 16).slice(0, MAX_PERSON_NAME);
  return kept.join('').trim();
}
