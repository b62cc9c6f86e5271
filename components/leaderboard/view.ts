import type { BoardEntry } from '../../src/online/contest-protocol.js';
import type { Translate } from '../../src/runtime/language.js';
import type { PageOptions } from '../../src/runtime/page-options.js';
import type { LateElement } from '../shared/late-element.js';

/** The element, as its content sees it. */
export interface BoardHost extends LateElement {
  readonly server?: string;
  readonly game?: string;
  readonly difficulty?: string;
  readonly options?: PageOptions;
}

export const nameOf = (t: Translate, { name }: BoardEntry): string => name || t('leaderboard.nameless');
