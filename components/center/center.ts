import { render, type ReactiveController } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { createClient, type GameCenterClient } from '../../src/center/client.js';
import { sharedState } from '../../src/core/shared-state.js';
import { languageOf, watchLanguage } from '../../src/runtime/language.js';
import { sliderStyles } from '../shared/slider.js';
import { disclosureStyles } from '../shared/disclosure.js';
import { sharedStyles } from '../shared/styles.js';
import { schemeOf } from '../shared/themed-element.js';
import { FocusKeeper } from './focus-keeper.js';
import type { GameCenterElement } from './game-center-element.js';
import { agentStyles } from './styles/agents.js';
import { arenaStyles } from './styles/arena.js';
import { baseStyles } from './styles/base.js';
import { controlStyles } from './styles/controls.js';
import { lobbyStyles } from './styles/lobby.js';
import { loadWords, type Words } from './words.js';
import { Workspace } from './workspace.js';

const STYLES = [
  sharedStyles,
  disclosureStyles,
  sliderStyles,
  baseStyles,
  controlStyles,
  lobbyStyles,
  agentStyles,
  arenaStyles,
];

/** They outlive any one element, so that work held only in memory is still there when the center is opened again. */
const ownClients = sharedState('clients', () => new Map<string, GameCenterClient>());

function clientOf({ client, storageKey, noStorage }: GameCenterElement): GameCenterClient {
  if (client) return client;
  const key = `${!noStorage}:${storageKey?.trim() ?? ''}`;
  if (!ownClients.has(key)) ownClients.set(key, createClient({ storageKey, noStorage }));
  return ownClients.get(key)!;
}

/** From outside a shadow root, a page cannot tell that a key was meant for a field, and would run its shortcuts. */
function keepTyping(event: KeyboardEvent): void {
  const [field] = event.composedPath();
  const isField = field instanceof HTMLElement && field.matches('input, textarea, select, :read-write');
  const isForPage = /^(Escape|Tab|F\d+)$/.test(event.key) || event.ctrlKey || event.metaKey;
  // Escape first gives up an input method's word, or clears a search.
  const isSearching = field instanceof HTMLInputElement && field.type === 'search' && !!field.value;
  if (isField && (!isForPage || event.isComposing || (isSearching && event.key === 'Escape')))
    event.stopPropagation();
}

/** The part of the element that loads late. It ties a workspace to the page: its language, and who can see it. */
export class Center implements ReactiveController {
  readonly #element: GameCenterElement;
  readonly #box = Object.assign(document.createElement('section'), { className: 'themed center' });
  #workspace?: Workspace;
  #erasures?: number;
  #words?: Words;
  #connection?: AbortController;

  constructor(element: GameCenterElement) {
    this.#element = element;
    element.shadowRoot!.adoptedStyleSheets.push(...STYLES.map((styles) => styles.styleSheet!));
    this.#box.part.add('center');
    for (const type of ['keydown', 'keypress', 'keyup'] as const)
      this.#box.addEventListener(type, keepTyping);
    this.#box.addEventListener('keydown', (event) => this.#stepOut(event));
    element.addController(this);
    element.addController(new FocusKeeper(element.shadowRoot!));
  }

  hostConnected(): void {
    const element = this.#element;
    const { signal } = (this.#connection = new AbortController());
    document.addEventListener('visibilitychange', () => element.requestUpdate(), { signal });
    watchLanguage(element, signal, () => void this.#translate());
    void this.#translate();
  }

  hostDisconnected(): void {
    this.#connection?.abort();
    // By the time of the update, an element that was only moved is back, and loses nothing.
    this.#element.requestUpdate();
  }

  hostUpdate(): void {
    const element = this.#element;
    if (!this.#words) return;
    const client = clientOf(element);
    if (this.#workspace?.client !== client || this.#erasures !== client.erasures) {
      this.#erasures = client.erasures;
      this.#workspace?.destroy();
      this.#workspace = new Workspace(element, client, this.#words);
    }
    const { isConnected, inView, drawer } = element;
    const isSeen = isConnected && inView && !document.hidden && drawer !== 'collapsed';
    this.#workspace.follow(this.#words, isConnected, isSeen);
  }

  render(): Node {
    const box = this.#box;
    box.ariaLabel = this.#words?.t('title') ?? null;
    box.style.cssText = schemeOf(this.#element);
    render(keyed(this.#workspace, this.#workspace?.render()), box);
    return box;
  }

  /** Inside the panel, Escape goes back one screen, and only from a tab on to the panel. */
  #stepOut(event: KeyboardEvent): void {
    const isFree = event.key === 'Escape' && !event.defaultPrevented && !event.cancelBubble;
    if (!isFree || !this.#element.drawer || event.repeat || !this.#workspace?.goBack()) return;
    event.preventDefault();
    event.stopPropagation();
  }

  async #translate(): Promise<void> {
    const words = await loadWords(languageOf(this.#element));
    if (words.language === languageOf(this.#element)) this.#words = words;
    this.#element.requestUpdate();
  }
}
