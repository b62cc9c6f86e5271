// A page may move an element into a frame or a picture-in-picture window. Listeners, observers and animation frames
// then belong to that window, and `instanceof` no longer knows the element's nodes.

export const windowOf = (node: Node): typeof window => node.ownerDocument?.defaultView ?? window;

/** The element whose shadow root the node is in. */
export const hostOf = (node: Node): Element | undefined =>
  // The root of a node in a page is a shadow root or a document, which has no `host`.
  node.isConnected ? (node.getRootNode() as Partial<ShadowRoot>).host : undefined;

export const isElement = (target: unknown): target is HTMLElement =>
  Reflect.get(Object(target), 'nodeType') === Node.ELEMENT_NODE;

/** What has the focus, however many shadow roots deep. */
export function focusedIn(root: DocumentOrShadowRoot): Element | null {
  const active = root.activeElement;
  return (active?.shadowRoot && focusedIn(active.shadowRoot)) ?? active;
}
