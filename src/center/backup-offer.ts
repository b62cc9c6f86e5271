import { AGENTS, OFFERS } from './records.js';
import { at, isSound, type RecordStore } from './store.js';

/** The offer of a backup to someone whose agents the browser may drop, as Safari does after a week unused. */
export interface BackupOffer {
  /** Whether storage is not persistent, and an agent has been made since the last answer. */
  isDue(): Promise<boolean>;
  /** The person has taken a backup, or declined. */
  answer(): Promise<void>;
}

const ANSWER = at(OFFERS, 'backup');

/** Safari and Chromium, which both name WebKit, decide in silence. Firefox would put a question, so it is not asked. */
async function askForPersistence(): Promise<boolean> {
  // Pages on plain HTTP have no `storage`.
  const storage: StorageManager | undefined = globalThis.navigator?.storage;
  if (!storage) return false;
  return (await storage.persisted()) || (navigator.userAgent.includes('AppleWebKit') && storage.persist());
}

export class Safekeeping implements BackupOffer {
  readonly #store: RecordStore;
  #isPersistent?: Promise<boolean>;

  constructor(store: RecordStore) {
    this.#store = store;
  }

  /** Asks the browser, once, to keep what is stored. */
  async persist(): Promise<boolean> {
    return this.#store.status === 'kept' && (this.#isPersistent ??= askForPersistence().catch(() => false));
  }

  async isDue(): Promise<boolean> {
    const agents = await this.#store.list(AGENTS);
    if (this.#store.status !== 'kept' || !agents.length || (await this.persist())) return false;
    const answer = await this.#store.inspect(ANSWER);
    return !isSound(answer) || agents.some(({ createdAt }) => createdAt > answer.newestAgentAt);
  }

  async answer(): Promise<void> {
    const agents = await this.#store.list(AGENTS);
    const newestAgentAt = agents.reduce((newest, { createdAt }) => Math.max(newest, createdAt), 0);
    if (agents.length) await this.#store.update([], ({ put }) => put(ANSWER, { newestAgentAt }));
  }
}
