import type { ReactiveElement } from 'lit';
import { isElement } from '../../src/runtime/elements.js';

const isMarker = (node: Node | null): node is Comment => node?.nodeType === Node.COMMENT_NODE;

function mend(records: MutationRecord[]): void {
  for (const { addedNodes, removedNodes, previousSibling } of records) {
    for (const node of addedNodes) {
      if (isElement(node) && isMarker(node.previousSibling))
        Object.defineProperty(node, 'data', { configurable: true, set: (text) => node.replaceWith(text) });
    }
    // A translator may also move all the words of a sentence into one of its parts.
    if (removedNodes[0]?.nodeType !== Node.TEXT_NODE || !isMarker(previousSibling)) continue;
    const { nextSibling } = previousSibling;
    if (!nextSibling || isMarker(nextSibling)) previousSibling.after('');
  }
}

/**
 * Lit changes a text by setting `data` on whatever follows its marker, and a page translator puts an element of its
 * own there. Each such element is taught to give way to the new text, which the translator then finds afresh.
 */
export function outliveTranslators(host: ReactiveElement): void {
  const observer = new MutationObserver(mend);
  observer.observe(host.renderRoot, { childList: true, subtree: true });
  host.addController({
    hostUpdate: () => mend(observer.takeRecords()),
    // These changes are Lit's own.
    hostUpdated: () => observer.takeRecords(),
  });
}
