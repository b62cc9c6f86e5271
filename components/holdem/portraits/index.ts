import { bruno } from './bruno.js';
import { felix } from './felix.js';
import { ines } from './ines.js';
import { mei } from './mei.js';
import { otto } from './otto.js';
import { zuri } from './zuri.js';

/** The regulars by id, each drawn on nothing. */
export const PORTRAITS = new Map(Object.entries<unknown>({ ines, otto, zuri, mei, bruno, felix }));
