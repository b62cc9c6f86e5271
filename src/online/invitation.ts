/** Crockford's: no two of them are mistaken for each other when read aloud or copied by hand. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const LENGTH = 8;

/** Stands before the code in the fragment of a link. */
export const INVITATION_MARK = 'mg-room=';

const grouped = (code: string) => `${code.slice(0, LENGTH / 2)}-${code.slice(LENGTH / 2)}`;

export const drawInvitation = (): string =>
  grouped(Array.from(crypto.getRandomValues(new Uint8Array(LENGTH)), (byte) => ALPHABET[byte % 32]).join(''));

/** The code in a link, or in what someone has typed or pasted. */
export function readInvitation(typed: string): string | undefined {
  const text = `${typed}`.normalize('NFKC');
  const linked = /mg-room(?:=|%3D)(\w{4}-?\w{4})(?![^\W_])/i.exec(text)?.[1];
  const code = (linked ?? text)
    .toUpperCase()
    .replace(/[\s\p{P}\p{Cf}]/gu, '')
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1');
  const isCode = code.length === LENGTH && [...code].every((letter) => ALPHABET.includes(letter));
  return isCode ? grouped(code) : undefined;
}
