/** For Vue's `compilerOptions`: true for the library's tags, which Vue must not look for among its components. */
export const isCustomElement = (tag: string): boolean => tag.startsWith('mg-') || tag === 'mini-games-panel';
