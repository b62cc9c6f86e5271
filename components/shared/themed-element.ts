import { ReactiveElement, type PropertyDeclarations, type PropertyValues } from '@lit/reactive-element';
import { patch, type Child } from './dom.js';

/** The attributes that every element of the library takes. */
export abstract class ThemedElement extends ReactiveElement {
  static override properties: PropertyDeclarations = {
    theme: {},
    sound: { type: Boolean },
    storageKey: { attribute: 'storage-key' },
    noStorage: { type: Boolean, attribute: 'no-storage' },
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

  protected abstract render(): Child;

  protected override update(changed: PropertyValues): void {
    super.update(changed);
    patch(this.renderRoot, this.render());
  }
}

/** The `color-scheme` declaration for an element's outermost box. */
export function schemeOf({ theme }: ThemedElement): string {
  return `color-scheme:${/^\s*(light|dark)\s*$/i.test(theme ?? '') ? theme : 'inherit'};`;
}
