import english from '../../generated/errors/online.js';
import type { Fault } from '../core/faults.js';
import { fill, type TextValues } from '../core/texts.js';
import type { Refusal } from './protocol.js';

const PREFIX = 'online.error.';

type CodeOf<Key> = Key extends `${typeof PREFIX}${infer Code}` ? Code : never;
export type RefusalCode = CodeOf<keyof typeof english>;

export const readsAsRefusal = (said: unknown): said is Refusal =>
  ['code', 'message'].every((field) => typeof Object(said)[field] === 'string');

/** A request that was not carried out. Its message is English; a page shows `text` in its own language. */
export class OnlineError extends Error implements Fault {
  override readonly name = 'OnlineError';
  readonly text: string;

  constructor(
    readonly code: RefusalCode,
    readonly values?: TextValues,
    message = fill(english[`${PREFIX}${code}`], values),
  ) {
    super(message);
    this.text = PREFIX + code;
  }

  /** A later server may have codes that this client lacks, so the message travels too. */
  static from(refusal: Refusal): OnlineError {
    if (!readsAsRefusal(refusal)) throw new TypeError('the refusal has no code or no message');
    const { code, values, message } = refusal;
    return new OnlineError(code as RefusalCode, values, message);
  }

  toJSON(): Refusal {
    return { code: this.code, values: this.values, message: this.message };
  }
}
