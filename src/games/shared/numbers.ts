export const clamp = (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value));

export const lerp = (from: number, to: number, amount: number): number => from + (to - from) * amount;

/** `[0, 1, …, count - 1]` */
export const range = (count: number): number[] => Array.from({ length: count }, (_, index) => index);
