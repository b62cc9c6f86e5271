import type { Agent } from './agent-types.js';

/** The English text of every refusal. The element shows them in the page's language, by code. */
export const REFUSALS = {
  conflict: 'This agent was changed in another tab.',
  missing: 'That no longer exists.',
  unreadable: 'That record is damaged or was saved by a newer version, so it was left as it is.',
  'not-owner': 'Only the owner can do that.',
  'no-draft': 'This agent has no draft.',
  'has-draft': 'This agent already has a draft. Publish or discard it first.',
  published: 'An agent with a published version cannot be deleted.',
  'only-draft': 'This draft is all there is of the agent. Delete the agent instead.',
  'unknown-version': 'No published version has the id {id}.',
  'unknown-game': 'There are no tables for the game {id} here.',
  invalid: 'That was not accepted: {cause}',
  name: 'A name needs 1 to {max} characters.',
  entrants: 'Choose {min} to {max} different published versions.',
  seeds: 'Give 1 to {max} seeds, each of at most {length} characters.',
  unfinished: 'Replays can be downloaded once the match is over.',
  elsewhere: 'This table is being played in another tab.',
  'too-large': 'The file is too large. The limit is {limit} MB.',
  'not-json': 'The file is not JSON, or is cut short.',
  'not-agent': 'This is not an agent file.',
  'not-backup': 'This is not a Game Center backup.',
  newer: 'The file comes from a newer version of the Game Center.',
  damaged: 'The file was refused and nothing has changed: {cause}',
  digest: 'The digest of {name} does not match its settings, so the file was refused.',
  'not-image': 'A portrait must be a PNG, JPEG or WebP picture.',
  'broken-image': 'The picture is damaged and cannot be read.',
  'no-hands': 'The file holds no finished hand.',
};

export type RefusalCode = keyof typeof REFUSALS;

/** Something that the client would not do. Nothing has changed. */
export class CenterError extends Error {
  override readonly name = 'CenterError';

  constructor(
    readonly code: RefusalCode,
    readonly values: Readonly<Record<string, string | number>> = {},
    /** With `conflict`: the agent as it is stored now. */
    readonly current?: Agent,
  ) {
    super(REFUSALS[code].replace(/{(\w+)}/g, (_, name) => `${values[name]}`));
  }
}

/** Goes by `code` rather than class, so that a host's own client can refuse in the same terms. */
export const isRefusal = (error: unknown): error is CenterError =>
  error instanceof Error && 'code' in error && Object.hasOwn(REFUSALS, String(error.code));
