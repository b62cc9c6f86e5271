import type { AgentVersion } from '../holdem/agents/version.js';

/** All that an owner chooses about how an agent plays. */
export type Strategy = Pick<AgentVersion, 'source' | 'decider' | 'sliders'>;

export interface PublishedVersion {
  /** Names this exact version for good, such as `ines@1`. */
  id: string;
  /** From 1. */
  number: number;
  gameId: string;
  version: AgentVersion;
}

export interface Profile {
  name: string;
  biography: string;
  /** `upload:<hash>` for a picture that `Catalog.portrait` gives, or the id of a regular for its art. */
  portrait?: string;
}

export interface Agent extends Profile {
  /** The stable identity. */
  id: string;
  /** Only `own` agents can be changed. */
  origin: 'built-in' | 'public' | 'own';
  /** It came from a file whose work clashed with what was here. Unlike others, it can be deleted once published. */
  isCopy?: boolean;
  /** Not offered for new play, but its versions still resolve. */
  hidden: boolean;
  /** Goes up with every change. A change must name the revision that it was made on. */
  revision: number;
  draft: Strategy | null;
  /** The oldest first. */
  versions: PublishedVersion[];
}

/** One exact version, with the identity that it belongs to. */
export interface ResolvedVersion {
  agent: Agent;
  published: PublishedVersion;
}

export interface AgentEdit {
  name?: string;
  biography?: string;
  /** A picture from `preparePortrait`, the reference of a present one, or null for none. */
  portrait?: Blob | string | null;
  draft?: Strategy;
}

/** What the Laboratory's fields hold. */
export interface Sheet {
  name: string;
  biography: string;
  portrait?: Blob | string;
  strategy: Strategy;
}

export interface UnsavedEdit {
  /** The revision of the agent that the edit began from, and what the fields held then. */
  revision: number;
  base: Sheet;
  edited: Sheet;
}

/** By agent id. A `Map` will do. */
export interface UnsavedEdits {
  get(id: string): UnsavedEdit | undefined | Promise<UnsavedEdit | undefined>;
  set(id: string, edit: UnsavedEdit): unknown;
  delete(id: string): unknown;
}

/** An agent as it was when a change to it was decided on. */
export type AgentRevision = Pick<Agent, 'id' | 'revision'>;

/**
 * What became of something in a file. `updated`: it brought what was here further. `copied`: the two clashed, and both
 * are kept. `skipped`: all of it was here already.
 */
export type Outcome = 'added' | 'updated' | 'copied' | 'skipped';

export interface Catalog {
  /** Where the Laboratory keeps what is not saved yet. Without it, that lasts as long as the page. */
  readonly edits?: UnsavedEdits;
  /** Every identity, hidden ones included. */
  list(): Promise<Agent[]>;
  get(id: string): Promise<Agent>;
  resolve(versionId: string): Promise<ResolvedVersion>;
  portrait(reference: string): Promise<Blob | undefined>;
  /** A new identity whose draft starts from a published version. */
  clone(versionId: string, profile?: Partial<Omit<Profile, 'portrait'>>): Promise<Agent>;
  /** A new draft under the same identity. */
  branch(versionId: string): Promise<Agent>;
  /** Rejects with the code `conflict`, and the stored agent as `current`, when the revision is stale. */
  save(agent: AgentRevision, edit: AgentEdit): Promise<Agent>;
  /** Freezes the draft as the next version. */
  publish(agent: AgentRevision): Promise<Agent>;
  discardDraft(agent: AgentRevision): Promise<Agent>;
  setHidden(agent: AgentRevision, hidden: boolean): Promise<Agent>;
  /** Refused once any version is published, unless the agent is a copy. */
  delete(agent: AgentRevision): Promise<void>;
  /** The text of an agent file. */
  export(id: string): Promise<string>;
  /** Merges as a restore does, and resolves to the agent that stands for the file's. */
  import(file: Blob | string): Promise<Agent & { outcome?: Outcome }>;
}
