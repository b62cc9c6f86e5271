import { createComponent } from '@lit/react';
import React from 'react';

/** What React allows on any element, with the element's own settings and events in place of their namesakes. */
export type ElementProps<E, Own> = Omit<React.HTMLAttributes<E>, keyof Own> & Own;

/** React 18 passes `class`, not `className`, on to a custom element. */
export type TagProps<E, Own> = ElementProps<E, Own> & React.ClassAttributes<E> & { class?: string };

// No effect runs on a server, where React 18 warns of layout effects.
const react = typeof document === 'undefined' ? { ...React, useLayoutEffect: React.useEffect } : React;

/** Called by the generated components, whose types are generated too. */
export function wrap(
  displayName: string,
  tagName: string,
  elementClass: new () => HTMLElement,
  events: Record<string, string>,
): unknown {
  return createComponent({ react, displayName, tagName, elementClass, events });
}
