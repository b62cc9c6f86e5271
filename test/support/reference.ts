import { existsSync } from 'node:fs';
import { join } from 'node:path';

const folder = process.env.REFERENCE_DIR;

/** Options for a test that needs the outside data: it is skipped unless `REFERENCE_DIR` names their folder. */
export const withReference = { skip: !(folder && existsSync(folder)) && 'REFERENCE_DIR is not set' };

export const referencePath = (name: string): string => join(folder ?? '', name);
