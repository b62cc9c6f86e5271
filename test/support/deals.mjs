// A round or a deck that nobody gave a seed is drawn by chance, and a test of it would fail by chance.

export const testSeed = () => process.env.SEED ?? 'tests';

/**
 * Runs in Node or in a page: from now on its deals follow from this text.
 * Tokens and the keys of requests are drawn in other sizes and stay random, since they must never repeat.
 */
export function dealFrom(text) {
  const [roundSeedBytes, secretBytes] = [12, 32];
  const byChance = crypto.getRandomValues.bind(crypto);
  let state = 0;
  const mix = (value) => {
    state = Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) + value + 0x9e3779b9;
    return state >>> 24;
  };
  for (const letter of `${text}    `) mix(letter.codePointAt(0));
  crypto.getRandomValues = (array) => {
    if (![roundSeedBytes, secretBytes].includes(array.byteLength)) return byChance(array);
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    bytes.set(bytes.map(() => mix(0)));
    return array;
  };
}
