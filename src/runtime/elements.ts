/** `instanceof` would not know an element that was made in another window. */
export const isElement = (target: unknown): target is HTMLElement =>
  Reflect.get(Object(target), 'nodeType') === Node.ELEMENT_NODE;

/** What has the focus, however many shadow roots deep. */
export function focusedIn(root: DocumentOrShadowRoot): Element | null {
  const active = root.activeElement;
  return (active?.shadowRoot && focusedIn(active.shadowRoot)) ?? active;
}
