import { readFileSync } from 'node:fs';

/**
 * What release 0.1.0 stored. People have such data, so these files are never regenerated: when a test on one fails,
 * the code needs mending or a migration.
 */
export const FROZEN_FOLDER = 'test/fixtures/0.1.0';

export const frozenText = (name: string): string => readFileSync(`${FROZEN_FOLDER}/${name}.json`, 'utf8');

export const readFrozen = (name: string) => JSON.parse(frozenText(name));
