/** The URL of the module that each loaded definition came from. */
export const scriptOf = new WeakMap<object, string>();
