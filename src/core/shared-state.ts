/** One value for the whole page, even when the library is loaded twice or in two versions. */
export function sharedState<T>(name: string, create: () => T): T {
  // Only this function writes under these symbols.
  const page = globalThis as unknown as Record<symbol, T | undefined>;
  return (page[Symbol.for(`mini-games-panel.${name}`)] ??= create());
}
