/** The first definition stands when the library is loaded twice, and a server has nothing to define. */
export function define(tag: string, element: CustomElementConstructor): void {
  if (!globalThis.customElements?.get(tag)) globalThis.customElements?.define(tag, element);
}
