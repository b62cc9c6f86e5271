import { html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { GameCenterClient } from '../../../src/center/client.js';
import type { LobbyExtension } from '../../../src/center/slot-types.js';
import { lobbyExtensions } from '../../../src/center/slots.js';
import type { Shell } from '../shell.js';

interface Mounted {
  life: AbortController;
  content?: unknown;
  /** The language that `content` is in, or undefined when it must be rendered again. */
  language?: string;
}

/** The lobby's ordered slot. What an extension rendered is kept, so its state lasts while other screens show. */
export class Extensions {
  readonly #shell: Shell;
  readonly #client: GameCenterClient;
  readonly #mounted = new Map<LobbyExtension, Mounted>();

  constructor(shell: Shell, client: GameCenterClient) {
    this.#shell = shell;
    this.#client = client;
  }

  follow(): void {
    this.clear(this.#all);
  }

  clear(except: readonly LobbyExtension[] = []): void {
    for (const [extension, { life }] of this.#mounted) {
      if (except.includes(extension)) continue;
      this.#mounted.delete(extension);
      life.abort();
    }
  }

  render() {
    return repeat(
      this.#all,
      (extension) => extension,
      (extension) =>
        html`<div class="card stack extension" data-extension=${extension.id}>
          ${extension.title ? html`<h3>${extension.title}</h3>` : nothing}${this.#contentOf(extension)}
        </div>`,
    );
  }

  get #all(): LobbyExtension[] {
    const { element, friendRooms } = this.#shell;
    return element.isConnected ? [...(friendRooms ? [friendRooms.extension] : []), ...lobbyExtensions()] : [];
  }

  #contentOf(extension: LobbyExtension): unknown {
    const shell = this.#shell;
    const { language, explain } = shell.words;
    const mounted: Mounted = this.#mounted.get(extension) ?? { life: new AbortController() };
    this.#mounted.set(extension, mounted);
    if (mounted.language === language) return mounted.content;
    mounted.language = language;
    try {
      mounted.content = extension.render({
        client: this.#client,
        language,
        signal: mounted.life.signal,
        openTable: (id) => void shell.attempt('openTable', () => shell.showRoom({ id })),
        update() {
          mounted.language = undefined;
          shell.update();
        },
      });
    } catch (error) {
      mounted.content = html`<p class="muted">${explain(error)}</p>`;
    }
    return mounted.content;
  }
}
