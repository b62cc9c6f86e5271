import { html } from 'lit';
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

export const exitButton = ({ element, words }: Shell) =>
  html`<button class="plain exit" @click=${() => emit(element, 'mg-exit', {})}>
    <span>${element.exitLabel?.trim() || words.t('exit')}</span>
  </button>`;
