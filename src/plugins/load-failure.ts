import english from '../../generated/errors/plugins.js';
import { faultsOf, type Fault } from '../core/faults.js';
import type { TextValues } from '../core/texts.js';

export interface Source {
  /** The file's name alone. */
  file: string;
  url: string;
}

/** Its message names the file and the cause. */
export interface PluginError extends Fault, Source {}

/** A text's key and its values. */
export type Reason = [text: keyof typeof english, values?: TextValues];

const fault = faultsOf(english);

export const pluginError = (source: Source, [text, values]: Reason, cause?: unknown): PluginError =>
  Object.assign(fault(text, { file: source.file, ...values }, { cause }), source);

/** How Chromium, Firefox and Safari say that a module, or one that it imports, did not arrive. */
const NOT_FETCHED = /dynamically imported module|module script failed/i;
const NODE_GLOBAL = /\b(module|exports|require|process|global|Buffer)\b/;
const NODE_IMPORT = /\b(?:from|import)\s*['"](node:[\w/]+)/;

/** Why an import failed, in words that say what to mend. A browser's own message is the same for many causes. */
export async function reasonForFailure(url: string, { name, message }: Error): Promise<Reason> {
  if (name === 'SyntaxError') return ['error.plugin.syntax', { message }];
  if (name === 'ReferenceError' && NODE_GLOBAL.test(message)) return ['error.plugin.forNode', { message }];
  if (!NOT_FETCHED.test(message)) return ['error.plugin.threw', { message }];
  try {
    const response = await fetch(url);
    const { ok, status, headers } = response;
    const type = headers.get('content-type');
    if (!ok) return [status === 404 ? 'error.plugin.notFound' : 'error.plugin.notServed', { status }];
    if (!type) return ['error.plugin.noType'];
    if (!/script/i.test(type)) return ['error.plugin.wrongType', { type }];
    const module = NODE_IMPORT.exec(await response.text())?.[1];
    return module ? ['error.plugin.nodeModule', { module }] : ['error.plugin.importFailed'];
  } catch {
    return ['error.plugin.unreachable'];
  }
}
