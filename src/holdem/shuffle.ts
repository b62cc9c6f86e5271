import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { DECK_SIZE, type Card } from './cards.js';

const SECRET_BYTES = 32;
const WORD_VALUES = 0x100000000;

export const SECRET_PATTERN = /^[0-9a-f]{64}$/;

export const hashText = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)));

/** 256 bits, more than there are orders of a deck: from the seed if there is one, otherwise from `crypto`. */
export const createSecret = (seed?: string): string =>
  seed ? hashText(`seed/${seed}`) : bytesToHex(randomBytes(SECRET_BYTES));

/** SHA-256 in counter mode. Its 32-bit words tell nothing of the secret, or of the words for another purpose. */
export function secretWords(secret: string, purpose: string): () => number {
  let block = new DataView<ArrayBufferLike>(new ArrayBuffer(0));
  let blocks = 0;
  let offset = 0;
  return () => {
    if (offset === block.byteLength) {
      block = new DataView(sha256(utf8ToBytes(`${secret}/${purpose}/${blocks++}`)).buffer);
      offset = 0;
    }
    offset += 4;
    return block.getUint32(offset - 4);
  };
}

const ORDERED_DECK = Array.from({ length: DECK_SIZE }, (_, card) => card);

/** The top cards of a fairly shuffled deck. */
export function drawCards(nextWord: () => number, count: number): Card[] {
  const deck = ORDERED_DECK.slice();
  for (let top = 0; top < count; top++) {
    const choices = DECK_SIZE - top;
    let word = nextWord();
    // The last few words would favour the low cards.
    while (word >= WORD_VALUES - DECK_SIZE && word >= WORD_VALUES - (WORD_VALUES % choices))
      word = nextWord();
    const other = top + ((word >>> 0) % choices);
    [deck[top], deck[other]] = [deck[other], deck[top]];
  }
  return deck.slice(0, count);
}
