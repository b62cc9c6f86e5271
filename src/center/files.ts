import * as v from 'valibot';
import { faultOf } from '../holdem/schemas.js';
import { CenterError } from './errors.js';
import { MEGABYTE } from './limits.js';

export const FILE_VERSION = 1;

export const formatOf = (kind: 'agent' | 'backup'): string => `mini-games-panel/${kind}`;

export function demandSize(bytes: number, limit: number): void {
  if (bytes > limit) throw new CenterError('too-large', { limit: limit / MEGABYTE });
}

export async function readText(file: Blob | string, limit: number): Promise<string> {
  demandSize(typeof file === 'string' ? file.length : file.size, limit);
  return typeof file === 'string' ? file : file.text();
}

/** The JSON of one of our files, once its size, kind and version are right. */
export async function readFile(
  file: Blob | string,
  kind: 'agent' | 'backup',
  limit: number,
): Promise<unknown> {
  const text = await readText(file, limit);
  let data: unknown;
  try {
    data = JSON.parse(text.trim());
  } catch {
    throw new CenterError('not-json');
  }
  if (!v.is(v.object({ format: v.literal(formatOf(kind)), version: v.number() }), data))
    throw new CenterError(`not-${kind}`);
  if (data.version !== FILE_VERSION)
    throw new CenterError(data.version > FILE_VERSION ? 'newer' : `not-${kind}`);
  return data;
}

/** A copy with the known fields only, or a refusal that names the first field at fault. */
export function checkPart<T>(schema: v.GenericSchema<unknown, T>, data: unknown, where?: string): T {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const { path, fault } = faultOf(result.issues, where);
  throw new CenterError('damaged', { cause: `${path}: ${fault.slice(0, 120)}` });
}
