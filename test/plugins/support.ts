import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { TestContext } from 'node:test';

/** The source of a text plugin's object; `fields` replace those of a game that does nothing. */
export const textGame = (id: string, fields = '') =>
  `{id: '${id}', name: '${id}', init: () => ({}), handleInput: (state) => state, tick: () => null,
    render: () => ['${id}'], getStatus: () => 'playing', ${fields}}`;

/** A folder with these files, which lasts as long as the test. */
export function folderWith(context: TestContext, files: Record<string, string | Buffer>): string {
  const folder = mkdtempSync(join(tmpdir(), 'plugins-'));
  context.after(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
