import { html } from 'lit';
import type { BoardEntry } from '../../src/online/contest-protocol.js';
import type { Translate } from '../../src/runtime/language.js';
import type { PageOptions } from '../../src/runtime/page-options.js';
import { icon } from '../shared/icon.js';
import type { LateElement } from '../shared/late-element.js';

export const BACK_ICON = 'm14 6-6 6 6 6';

/** The element, as its content sees it. */
export interface BoardHost extends LateElement {
  readonly server?: string;
  readonly game?: string;
  readonly difficulty?: string;
  readonly options?: PageOptions;
}

export const nameOf = (t: Translate, { name }: BoardEntry): string => name || t('leaderboard.nameless');

/** A screen that takes the table's place, and is left by its first button or by Escape. */
export function renderAside(
  t: Translate,
  name: string,
  close: () => void,
  heading: string,
  content: unknown,
) {
  const onKey = (event: KeyboardEvent) => {
    if (event.key !== 'Escape' || event.isComposing) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) close();
  };
  return html`<div class="aside ${name}" @keydown=${onKey}>
    <div class="bar">
      <button class="back" @click=${close}>${icon(BACK_ICON)}${t('leaderboard.title')}</button>
      <h2 dir="auto">${heading}</h2>
    </div>
    ${content}
  </div>`;
}
