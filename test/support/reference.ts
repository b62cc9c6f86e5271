import { existsSync } from 'node:fs';
import { join } from 'node:path';

const folder = process.env.REFERENCE_DIR;

/** Options for a test that needs the outside data: it is skipped unless `REFERENCE_DIR` names their folder. */
export const withReference = { skip: !(folder && existsSync(folder)) && 'REFERENCE_DIR is not set' };

export const referencePath = (name: string): string => join(folder ?? '', name);

const cases = process.env.CASES_DIR;

/** The same for sample files in the forms that people bring, whose folder `CASES_DIR` names. */
export const withCases = { skip: !(cases && existsSync(cases)) && 'CASES_DIR is not set' };

export const casePath = (name: string): string => join(cases ?? '', name);
