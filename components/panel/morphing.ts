import type { Panel } from './panel.js';

/**
 * Morphing, as by Turbo or Idiomorph, goes through `attributes` and removes those that the page's new HTML lacks. A page
 * that removes `open` to collapse the drawer has no need of that list, which is all that tells the two apart.
 */
export function stayOpenWhenMorphed(panel: Panel): void {
  const { attributes, removeAttribute } = panel;
  let isListed = false;
  Object.defineProperty(panel, 'attributes', {
    get() {
      isListed = true;
      queueMicrotask(() => (isListed = false));
      return attributes;
    },
  });
  panel.removeAttribute = (name) => {
    if (!(isListed && name === 'open' && panel.isOpenReflected)) removeAttribute.call(panel, name);
  };
}
