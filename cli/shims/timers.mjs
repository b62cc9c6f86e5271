export const [setTimeout, clearTimeout, setInterval, clearInterval] = [
  globalThis.setTimeout,
  globalThis.clearTimeout,
  globalThis.setInterval,
  globalThis.clearInterval,
].map((method) => method.bind(globalThis));

export default { setTimeout, clearTimeout, setInterval, clearInterval };
