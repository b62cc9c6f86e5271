import assert from 'node:assert/strict';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { SourceMap } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { before, test } from 'node:test';
import { buildSync } from 'esbuild';
import { GAME_IDS } from '../support/catalog.js';
import { checkExports, ENTRY_POINTS, pack, run, scratchFolder } from '../support/package.js';

/** A quarter of it is dist/games, where each game's file has its own copy of the frame. */
const MAX_TARBALL_BYTES = 6_500_000;

const project = scratchFolder();
const installed = join(project, 'node_modules/mini-games-panel');
const read = (path: string) => readFileSync(join(installed, path), 'utf8');
const tool = (name: string) => resolve('node_modules/.bin', name);
let tarball: string;

// An install without the registry: the tarball, beside links to the packages that it declares and to no others.
before(async () => {
  tarball = await pack(project);
  mkdirSync(installed, { recursive: true });
  await run(installed, ['tar', '-xzf', tarball, '--strip-components=1']);
  for (const name of [
    ...Object.keys(JSON.parse(read('package.json')).dependencies),
    'react',
    '@types/react',
  ]) {
    const link = join(project, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(resolve('node_modules', name), link, 'junction');
  }
});

test('every export imports in plain Node, and a round verifies there', () => checkExports(project));

test('the engines, core and holdem import neither Lit nor an element', () => {
  const { exports } = JSON.parse(read('package.json'));
  const engines = GAME_IDS.map((id) => exports['./engines/*'].default.replace('*', id));
  const files = new Set(
    [exports['./core'].default, exports['./holdem'].default, ...engines].map((path) => join(path)),
  );
  for (const file of files) {
    for (const [, path] of read(file).matchAll(/(?:from |import |import\()['"]([^'"]+)['"]/g)) {
      assert.doesNotMatch(path, /^@?lit|components\//, `${file} imports ${path}`);
      if (path.startsWith('.')) files.add(join(dirname(file), path));
    }
  }
  assert.ok(files.size > 2 * engines.length);
});

test('a bundle of one game without code splitting holds no panel, Game Center or other game', () => {
  const { metafile } = buildSync({
    stdin: { contents: "import 'mini-games-panel/games/snake'", resolveDir: project },
    bundle: true,
    write: false,
    metafile: true,
  });
  const paths = Object.keys(metafile.inputs).join(' ');
  assert.match(paths, /games\/snake\/engine/);
  assert.doesNotMatch(paths, /components\/(panel|center|stats|holdem)\/|games\/(?!snake|shared)\w+\//);
});

test('publint finds nothing', () => run(project, [tool('publint'), 'run', tarball, '--strict']));

test('Are the Types Wrong finds nothing', () => {
  const patterns = ['--include-entrypoints', 'games/snake', 'engines/sudoku'];
  return run(project, [tool('attw'), tarball, '--profile', 'esm-only', '--no-definitely-typed', ...patterns]);
});

test('the declarations of every export compile, with library checks on', async () => {
  const imports = ENTRY_POINTS.filter((name) => !name.endsWith('/vue')).map((name) => `import '${name}';`);
  const use = `
    const game = document.createElement('mg-snake');
    game.addEventListener('mg-end', ({ detail }) => detail.timeMs.toFixed());
    // @ts-expect-error not a difficulty
    game.difficulty = 'impossible';
    // @ts-expect-error internal
    game.drawer;
    import { registerLanguage, type TextKey, type Texts, type Translation } from 'mini-games-panel';
    import english from 'mini-games-panel/locales/en.json' with { type: 'json' };
    const { start, ...rest } = english;
    const key: keyof typeof english = 'snake.goal' as TextKey;
    registerLanguage('it', english satisfies Translation);
    registerLanguage('it', { start, [key]: 'Mangia', 'lights.title': 'Luci' });
    registerLanguage('it', {} as Texts);
    // @ts-expect-error one text is missing
    rest satisfies Translation;
    // @ts-expect-error not a key
    'snake.gaol' satisfies TextKey;`;
  writeFileSync(join(project, 'use.mts'), imports.join('\n') + use);
  await run(project, [
    tool('tsc'),
    'use.mts',
    '--noEmit',
    '--strict',
    '--module',
    'nodenext',
    '--target',
    'es2022',
  ]);
});

test('every source map finds its sources, and leads from a built message back to its line', () => {
  const files = readdirSync(join(installed, 'dist'), { recursive: true, encoding: 'utf8' });
  const message = 'registerLanguage: tag must be text';
  const traced = [];
  for (const path of files.filter((file) => file.endsWith('.js.map')).map((file) => join('dist', file))) {
    const map = JSON.parse(read(path));
    map.sources.forEach((source: string, index: number) =>
      assert.ok(
        map.sourcesContent[index] || existsSync(join(installed, dirname(path), source)),
        `${path}: ${source}`,
      ),
    );
    const lines = read(path.slice(0, -'.map'.length)).split('\n');
    const row = lines.findIndex((line) => line.includes(message));
    if (row < 0) continue;
    const { originalSource, originalLine } = new SourceMap(map).findEntry(row, lines[row].indexOf(message));
    const original = read(join(dirname(path), originalSource)).split('\n');
    assert.ok(original[originalLine].includes(message), path);
    traced.push(path);
  }
  assert.equal(traced.length, 2, 'the script tag and the library each have the message');
});

test('the manifest has every tag with all that it inherits, and nothing internal', () => {
  const { modules } = JSON.parse(read('custom-elements.json'));
  const elements = modules.flatMap(({ declarations }) => declarations);
  const gameTags = ['game', 'holdem', ...GAME_IDS].map((id) => `mg-${id}`);
  assert.deepEqual(
    elements.map(({ tagName }) => tagName).sort(),
    [...gameTags, 'mg-game-center', 'mg-leaderboard', 'mg-stats', 'mini-games-panel'].sort(),
  );
  for (const { path } of modules) assert.ok(existsSync(join(installed, path)), path);
  for (const { tagName, attributes, members, events, cssParts, cssProperties } of elements) {
    const names = [attributes, members, events, cssParts, cssProperties].flat().map(({ name }) => name);
    const ofGames = gameTags.includes(tagName) ? ['seed', 'start', 'canvas'] : [];
    for (const name of ['theme', 'storage-key', 'lang', 'mg-error', '--mg-surface', ...ofGames])
      assert.ok(names.includes(name), `${tagName} lacks ${name}`);
    for (const { name } of members)
      assert.doesNotMatch(name, /^#|Callback$|^(drawer|inView|load|render|showStatus)/);
  }
});

test('the tarball stays under 6.5 MB', () => {
  const { size } = statSync(tarball);
  assert.ok(size < MAX_TARBALL_BYTES, `${size} bytes`);
});

test('each snippet in docs/frameworks.md is code of the example that it names', () => {
  const page = readFileSync('docs/frameworks.md', 'utf8');
  const blocks = [...page.matchAll(/(?:\]\(\.\.\/([^)]+)\):\n\n)?```(\w+)\n(.*?)```/gs)];
  const snippets = blocks.filter(([, , language]) => language !== 'sh');
  assert.ok(snippets.length > 0);
  for (const [block, path, , code] of snippets) {
    assert.ok(path, `no example is named above:\n${block}`);
    assert.ok(readFileSync(path, 'utf8').includes(code), `${path} differs from:\n${code}`);
  }
});
