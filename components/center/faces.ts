import type { Catalog } from '../../src/center/agent-types.js';
import { portrait, type PortraitCrop, type PortraitSource } from '../shared/portrait.js';

/** Anybody who can be drawn: an agent, a player at a table, or a form's own picture. */
export interface Sitter {
  name: string;
  portrait?: PortraitSource;
}

/** Fetches uploaded portraits as they come on show, each once. */
export class Faces {
  readonly #catalog: Pick<Catalog, 'portrait'>;
  readonly #loaded: () => void;
  readonly #pictures = new Map<string, Blob | undefined>();

  constructor(catalog: Pick<Catalog, 'portrait'>, loaded: () => void) {
    this.#catalog = catalog;
    this.#loaded = loaded;
  }

  sourceOf(reference?: PortraitSource): PortraitSource | undefined {
    if (typeof reference !== 'string' || !reference.startsWith('upload:')) return reference;
    if (!this.#pictures.has(reference)) void this.#fetch(reference);
    return this.#pictures.get(reference);
  }

  render(sitter: Sitter, crop: PortraitCrop = 'close') {
    return portrait(sitter.name, this.sourceOf(sitter.portrait), crop);
  }

  async #fetch(reference: string): Promise<void> {
    this.#pictures.set(reference, undefined);
    // Without its picture, a player has a badge.
    this.#pictures.set(reference, await this.#catalog.portrait(reference).catch(() => undefined));
    this.#loaded();
  }
}
