import type { PropertyDeclarations, ReactiveControllerHost } from 'lit';
import { Store } from '../../src/runtime/store.js';
import { StyledElement } from './styled-element.js';

/** A boolean attribute is on if it is there, but for `"false"`, which React 18 and server templates write for off. */
export const flag = { fromAttribute: (value: string | null) => value !== null && value !== 'false' };

/** The attributes that every element of the library takes. */
export abstract class ThemedElement extends StyledElement {
  static override properties: PropertyDeclarations = {
    theme: {},
    sound: { type: Boolean, converter: flag },
    storageKey: { attribute: 'storage-key' },
    noStorage: { type: Boolean, converter: flag, attribute: 'no-storage' },
  };

  /**
   * `auto`, the default, follows the inherited `color-scheme`.
   * @attr theme
   */
  declare theme?: 'light' | 'dark' | 'auto';
  /**
   * Starts with sound on, unless the player has turned it off.
   * @attr sound
   */
  declare sound: boolean;
  /**
   * Keeps scores, settings and saved rounds apart from those under other keys.
   * @attr storage-key
   */
  declare storageKey?: string;
  /**
   * Keeps everything in memory only.
   * @attr no-storage
   */
  declare noStorage: boolean;

  constructor() {
    super();
    // Vue passes a bare attribute as true only to a property that already holds a boolean.
    this.sound = this.noStorage = false;
  }
}

/**
 * The `color-scheme` declaration for an element's outermost box. Bind it as `.style`: a strict content security
 * policy allows the property, but not the attribute.
 */
export const schemeOf = ({ theme }: ThemedElement): string =>
  `color-scheme:${/^\s*(light|dark)\s*$/i.test(theme ?? '') ? theme : 'inherit'};`;

export const storeOf = ({ storageKey, noStorage }: Pick<ThemedElement, 'storageKey' | 'noStorage'>): Store =>
  new Store(storageKey, !noStorage);

/** Calls `listen` each time the element joins a page, with a signal that aborts when it leaves. */
export function whileConnected(host: ReactiveControllerHost, listen: (signal: AbortSignal) => void): void {
  let connection: AbortController | undefined;
  host.addController({
    hostConnected: () => listen((connection = new AbortController()).signal),
    hostDisconnected: () => connection?.abort(),
  });
}
