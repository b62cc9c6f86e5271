// A page may move an element into a frame or a picture-in-picture window. Listeners, observers and animation frames
// then belong to that window.

export const windowOf = (node: Node): typeof window => node.ownerDocument?.defaultView ?? window;

/** The element whose shadow root the node is in. */
export const hostOf = (node: Node): Element | undefined =>
  // The root of a node in a page is a shadow root or a document, which has no `host`.
  node.isConnected ? (node.getRootNode() as Partial<ShadowRoot>).host : undefined;
