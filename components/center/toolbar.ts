import { html, nothing } from 'lit';
import { emit } from '../../src/runtime/events.js';
import { icon } from '../shared/icon.js';
import { ICONS } from './icons.js';
import type { Shell, Tab } from './shell.js';

export const backButton = (shell: Shell, tab: Tab) =>
  html`<button
    type="button"
    class="plain back"
    aria-label=${shell.words.t(`backTo.${tab}`)}
    @click=${() => shell.showTab(tab)}
  >
    ${icon(ICONS.back)}<span>${shell.words.t(`backTo.${tab}`)}</span>
  </button>`;

/** Only a page that names the button, or the panel, does anything when it is pressed. */
export function exitButton({ element, words }: Shell) {
  const label = element.exitLabel?.trim() || (element.drawer && words.t('exit'));
  if (!label) return nothing;
  return html`<button class="plain exit" @click=${() => emit(element, 'mg-exit', {})}>
    <span>${label}</span>
  </button>`;
}
