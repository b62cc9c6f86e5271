import english from '../../generated/errors/center.js';
import type { Fault } from '../core/faults.js';
import { fill } from '../core/texts.js';
import type { Agent } from './agent-types.js';

type CodeIn<Key> = Key extends `refusal.${infer Code}` ? Code : never;

export type RefusalCode = CodeIn<keyof typeof english>;

/** Something that the client would not do. Nothing has changed. */
export class CenterError extends Error implements Fault {
  override readonly name = 'CenterError';

  constructor(
    readonly code: RefusalCode,
    readonly values: Readonly<Record<string, string | number>> = {},
    /** With `conflict`: the agent as it is stored now. */
    readonly current?: Agent,
  ) {
    super(fill(english[`refusal.${code}`], values));
  }

  get text(): string {
    return `refusal.${this.code}`;
  }
}

/** Goes by `code` rather than class, so that a host's own client can refuse in the same terms. */
export const isRefusal = (error: unknown): error is CenterError =>
  error instanceof Error && 'code' in error && Object.hasOwn(english, `refusal.${error.code}`);
