import { html, type ReactiveController } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import texts from '../../generated/texts/center.js';
import common from '../../generated/texts/common.js';
import translations from '../../generated/translations/center.js';
import { pageClient } from '../../src/center/client.js';
import { isElement } from '../../src/runtime/elements.js';
import { pickerWording } from '../panel/offered.js';
import { gameIconStyles } from '../panel/picker.js';
import { showToFocusTraps } from '../shared/focus-traps.js';
import { forcedColourStyles } from '../shared/forced-colours.js';
import { sliderStyles } from '../shared/slider.js';
import { disclosureStyles } from '../shared/disclosure.js';
import { keepSwipes } from '../shared/swipes.js';
import { sharedStyles } from '../shared/styles.js';
import { schemeOf, whileConnected } from '../shared/themed-element.js';
import { FocusKeeper } from '../shared/focus-keeper.js';
import { PressGuard } from '../shared/press-guard.js';
import { outliveTranslators } from '../shared/translators.js';
import type { CenterElement } from './shell.js';
import { agentStyles } from './styles/agents.js';
import { arenaStyles } from './styles/arena.js';
import { baseStyles } from './styles/base.js';
import { controlStyles } from './styles/controls.js';
import { lobbyStyles } from './styles/lobby.js';
import { wordsOf, type Words } from './words.js';
import { Workspace } from './workspace.js';

const STYLES = [
  disclosureStyles,
  sliderStyles,
  gameIconStyles,
  baseStyles,
  controlStyles,
  lobbyStyles,
  agentStyles,
  arenaStyles,
];

/** From outside a shadow root, a page cannot tell that a key was meant for a field, and would run its shortcuts. */
function keepTyping(event: KeyboardEvent): void {
  const [field] = event.composedPath();
  const isField = isElement(field) && field.matches('input, textarea, select, :read-write');
  const isForPage = /^(Escape|Tab|F\d+)$/.test(event.key) || event.ctrlKey || event.metaKey;
  // Escape first gives up an input method's word, or clears a search.
  const isSearching = isField && field.matches('[type=search]') && 'value' in field && !!field.value;
  if (isField && (!isForPage || event.isComposing || (isSearching && event.key === 'Escape')))
    event.stopPropagation();
}

/** The part of the element that loads late. It ties a workspace to the page: its language, and who can see it. */
export class Center implements ReactiveController {
  readonly #element: CenterElement;
  #workspace?: Workspace;
  #erasures?: number;
  #words?: Words;

  private constructor(element: CenterElement) {
    this.#element = element;
    element.addStyles(sharedStyles, ...STYLES, forcedColourStyles);
    outliveTranslators(element);
    whileConnected(element, (signal) => {
      keepSwipes(element, signal, () => false);
      showToFocusTraps(element, signal);
    });
    element.addController(this);
    element.addController(new FocusKeeper(element.shadowRoot!));
    element.addController(new PressGuard(element.shadowRoot!));
  }

  static async open(element: CenterElement): Promise<Center> {
    const bundles = [{ texts: common }, ...pickerWording.bundles, { texts, translations }];
    await element.language.use({ ...pickerWording, bundles, scope: 'center' });
    return new Center(element);
  }

  /** By the time of an update, an element that was only moved is back in the page, and loses nothing. */
  hostUpdate(): void {
    const element = this.#element;
    const { t } = element.language;
    if (this.#words?.t !== t) this.#words = wordsOf(t);
    const client = element.client ?? pageClient(element);
    if (this.#workspace?.client !== client || this.#erasures !== client.erasures) {
      this.#erasures = client.erasures;
      this.#workspace?.destroy();
      this.#workspace = new Workspace(element, client, this.#words);
    }
    this.#workspace.follow(this.#words, element.isConnected, element.presence.isSeen);
  }

  render(): unknown {
    const element = this.#element;
    return html`<section
      part="center"
      class="themed center"
      aria-label=${element.language.t('title')}
      .style=${schemeOf(element)}
      @keydown=${(event: KeyboardEvent) => this.#onKey(event)}
      @keypress=${keepTyping}
      @keyup=${keepTyping}
    >
      ${keyed(this.#workspace, this.#workspace?.render())}
    </section>`;
  }

  /** Inside the panel, Escape goes back one screen, and only from a tab on to the panel. */
  #onKey(event: KeyboardEvent): void {
    keepTyping(event);
    const isFree = event.key === 'Escape' && !event.cancelBubble;
    if (!isFree || !this.#element.drawer || event.repeat || !this.#workspace?.goBack()) return;
    event.preventDefault();
    event.stopPropagation();
  }
}
