import { createAgentVersion } from '../holdem/agents/version.js';
import type { UnsavedEdit, UnsavedEdits } from './agent-types.js';
import { packPortrait, unpackPortrait } from './portraits.js';
import { AGENTS, EDITS, type EditRecord } from './records.js';
import { at, isSound, type RecordStore } from './store.js';

async function pack({ revision, base, edited }: UnsavedEdit): Promise<EditRecord> {
  const packSide = async ({ portrait, strategy, ...texts }: UnsavedEdit['base']) => ({
    ...texts,
    portrait: portrait instanceof Blob ? await packPortrait(portrait) : portrait,
    strategy: createAgentVersion(strategy),
  });
  return { revision, base: await packSide(base), edited: await packSide(edited) };
}

function unpack({ revision, base, edited }: EditRecord): UnsavedEdit {
  const unpackSide = ({ portrait, ...rest }: EditRecord['base']) => ({
    ...rest,
    portrait: typeof portrait === 'object' ? unpackPortrait(portrait) : portrait,
  });
  return { revision, base: unpackSide(base), edited: unpackSide(edited) };
}

/** This tab's own edits come first, so that two tabs on one agent do not swap theirs. The store has the last typed. */
export class StoredEdits implements UnsavedEdits {
  readonly #store: RecordStore;
  readonly #own = new Map<string, UnsavedEdit>();
  /** The agents whose edit has changed since it was last sent to the store. */
  readonly #behind = new Set<string>();
  #writing: Promise<void> = Promise.resolve();

  constructor(store: RecordStore) {
    this.#store = store;
  }

  get holdsWork(): boolean {
    return this.#own.size > 0;
  }

  async get(id: string): Promise<UnsavedEdit | undefined> {
    if (this.#own.has(id)) return this.#own.get(id);
    await this.#writing;
    const found = await this.#store.inspect(at(EDITS, id));
    return isSound(found) ? unpack(found) : undefined;
  }

  set(id: string, edit: UnsavedEdit): Promise<void> {
    this.#own.set(id, edit);
    return this.#catchUp(id);
  }

  delete(id: string): Promise<void> {
    this.#own.delete(id);
    return this.#catchUp(id);
  }

  forget(): void {
    this.#own.clear();
    this.#behind.clear();
  }

  /** However fast a slider is dragged, one write is on its way and one waits. */
  #catchUp(id: string): Promise<void> {
    this.#behind.add(id);
    const written = this.#writing.then(() => (this.#behind.delete(id) ? this.#write(id) : undefined));
    this.#writing = written.catch(() => {});
    return written;
  }

  async #write(id: string): Promise<void> {
    const edit = this.#own.get(id);
    const record = edit && (await pack(edit));
    const [agent, place] = [at(AGENTS, id), at(EDITS, id)];
    await this.#store.update([agent, place], (transaction) => {
      if (transaction.inspect(place) === 'newer') return;
      if (record && transaction.inspect(agent)) transaction.put(place, record);
      else transaction.delete(place);
    });
  }
}
