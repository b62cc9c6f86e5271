import { render } from 'lit';
import { bruno } from './bruno.js';
import { felix } from './felix.js';
import { ines } from './ines.js';
import { mei } from './mei.js';
import { otto } from './otto.js';
import { zuri } from './zuri.js';

/** The regulars by id, each drawn on nothing. */
const PORTRAITS = new Map(Object.entries<unknown>({ ines, otto, zuri, mei, bruno, felix }));

const originals = new Map<string, DocumentFragment>();

export const isRegular = (id: string): boolean => PORTRAITS.has(id);

/** A regular's shapes. Each is built once, since a copy takes a tenth of the time. */
export function copyOf(id: string): Node {
  const original = originals.get(id) ?? new DocumentFragment();
  if (!originals.has(id)) render(PORTRAITS.get(id), original);
  originals.set(id, original);
  return original.cloneNode(true);
}
