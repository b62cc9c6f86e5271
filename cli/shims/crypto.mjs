export const webcrypto = globalThis.crypto;
export const randomUUID = () => webcrypto.randomUUID();
export const getRandomValues = (array) => webcrypto.getRandomValues(array);

/** `randomInt(max)` or `randomInt(min, max)`; the result is below `max`. */
export function randomInt(...bounds) {
  const [max, min = 0] = bounds.slice(0, 2).reverse();
  const [word] = getRandomValues(new BigUint64Array(1));
  return min + Number(word % BigInt(max - min));
}

export default { webcrypto, randomUUID, getRandomValues, randomInt };
