import { html, nothing } from 'lit';
import { emit } from '../../src/runtime/events.js';
import { icon } from '../shared/icon.js';
import { ICONS } from './icons.js';
import type { Shell, Tab } from './shell.js';

/** A tab, or the review of the table that is open. */
export type WayBack = Tab | { toReview(): void };

export const goBack = (shell: Shell, way: WayBack): void =>
  typeof way === 'string' ? shell.showTab(way) : way.toReview();

export function backButton(shell: Shell, way: WayBack) {
  const text = shell.words.t(`backTo.${typeof way === 'string' ? way : 'review'}`);
  return html`<button type="button" class="plain back" aria-label=${text} @click=${() => goBack(shell, way)}>
    ${icon(ICONS.back)}<span>${text}</span>
  </button>`;
}

/** Only a page that names the button, or the panel, does anything when it is pressed. */
export function exitButton({ element, words }: Shell) {
  const label = element.exitLabel?.trim() || (element.drawer && words.t('exit'));
  if (!label) return nothing;
  return html`<button class="plain exit" @click=${() => emit(element, 'mg-exit', {})}>
    <span>${label}</span>
  </button>`;
}
