import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';

const FOLDERS = ['src', 'components'];

// Chromium takes the two spellings for one property, so only the source can show that both are there.
test('each property that Safari knows only by its prefix is also given with it', () => {
  const declarations = FOLDERS.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((name) => name.endsWith('.ts'))
      .map((name) => join(folder, name))
      .flatMap((file) => {
        const found = readFileSync(file, 'utf8').matchAll(
          /(-webkit-(?:user-select|text-size-adjust):[^;]+;)?\s*(?<!-)((?:user-select|text-size-adjust):[^;]+;)/g,
        );
        return [...found].map(([, prefixed, plain]) => ({ file, prefixed, plain }));
      }),
  );
  assert.ok(declarations.length > 0);
  for (const { file, prefixed, plain } of declarations) assert.equal(prefixed, `-webkit-${plain}`, file);
});
