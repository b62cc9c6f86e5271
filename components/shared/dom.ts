// The panel and the game frame are drawn with this rather than lit-html, whose 2.8 KB their byte budgets have no
// room for. What loads later, Hold'em and the Game Center, uses lit-html.

/** `onclick` and the like are handlers, `.name` is a property, `style` is CSS text, and the rest are attributes. */
type Fields = Readonly<Record<string, unknown>>;

interface Description {
  /** A tag, then any classes: `div.card.wide`. */
  selector: string;
  fields: Fields;
  children: Child[];
}

/** Text is always text. A child that is false or missing keeps its place, so its siblings are not rebuilt. */
export type Child = Description | Node | string | number | false | null | undefined | readonly Child[];

export const h = (selector: string, fields: Fields = {}, ...children: Child[]): Child => ({
  selector,
  fields,
  children,
});

/** A decorative icon from a path in a 24×24 box. The styles stroke it in the text colour. */
export const strokeIcon = (path: string, ...beneath: Child[]): Child =>
  h('svg', { viewBox: '0 0 24 24', 'aria-hidden': true }, beneath, h('path', { d: path }));

/** Kept on the node, since a WeakMap's table does not shrink when its nodes have gone. */
const DESCRIPTION = Symbol();
type Described = Node & { [DESCRIPTION]?: Description };

function create(selector: string): Element {
  const [tag, ...classes] = selector.split('.');
  const element = /^(svg|path)$/.test(tag)
    ? document.createElementNS('http://www.w3.org/2000/svg', tag)
    : document.createElement(tag);
  element.classList.add(...classes);
  return element;
}

function setField(element: Element, name: string, value: unknown): void {
  // Assigning to `style` goes through the CSSOM, which a strict content security policy allows.
  if (/^(\.|on|style$)/.test(name)) Reflect.set(element, name.replace('.', ''), value);
  else if (value == null) element.removeAttribute(name);
  else element.setAttribute(name, `${value}`);
}

/** The node for one child: `old`, changed where it differs, or else a new one. */
export function toNode(child: Child, old?: Described | null): Node {
  if (child instanceof Node) return child;
  if (!child || typeof child !== 'object' || !('selector' in child)) {
    const text = `${child === 0 ? 0 : child || ''}`;
    if (!(old instanceof Text)) return new Text(text);
    if (old.data !== text) old.data = text;
    return old;
  }
  const before = old?.[DESCRIPTION];
  const element: Element & Described =
    old instanceof Element && before?.selector === child.selector ? old : create(child.selector);
  const fieldsBefore = element === old ? before!.fields : {};
  for (const name in { ...fieldsBefore, ...child.fields }) {
    if (child.fields[name] !== fieldsBefore[name]) setField(element, name, child.fields[name]);
  }
  element[DESCRIPTION] = child;
  patch(element, child.children);
  return element;
}

/** Makes the children of `parent` match, position by position. */
export function patch(parent: Node, children: Child): void {
  let old = parent.firstChild;
  const place = (child: Child): void => {
    if (Array.isArray(child)) return child.forEach(place);
    const node = toNode(child, old);
    if (!old) parent.appendChild(node);
    else if (node !== old) old.replaceWith(node);
    old = node.nextSibling;
  };
  place(children);
  while (old) {
    const spare = old;
    old = spare.nextSibling;
    spare.remove();
  }
}
