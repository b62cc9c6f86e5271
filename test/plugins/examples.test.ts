import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { test } from 'node:test';
import ts from 'typescript';
import lightsOut, { engine } from '../../examples/plugins/lights-out.mjs';
import textSnake from '../../examples/plugins/text-snake.mjs';
import { createRound, verifyReplay } from '../../src/core/index.js';
import { adapt } from '../../src/plugins/engine-plugin.js';
import { inputFor } from '../../src/plugins/text/keys.js';
import { layOut } from '../../src/plugins/text/layout.js';
import { solveLights } from './lights.js';
import { folderWith } from './support.js';

test('the guide’s code is the examples, letter for letter', () => {
  const guide = readFileSync('docs/plugins.md', 'utf8');
  const files = readdirSync('examples/plugins').filter((name) => name.endsWith('.mjs'));
  assert.equal(files.length, 5);
  for (const file of files) assert.ok(guide.includes(readFileSync(`examples/plugins/${file}`, 'utf8')), file);
});

test('Lights Out deals only boards that can be solved, and a server can check the score', async () => {
  for (let seed = 0; seed < 200; seed++) {
    const round = createRound(engine, { seed, difficulty: seed % 2 ? 'easy' : 'normal' });
    for (const cell of solveLights(round.state.lit)) round.act(['press', cell]);
    assert.equal(round.outcome, 'won');
    assert.equal((await verifyReplay(engine, round.replay())).score, round.score);
  }
});

test('Text Snake fits its terminal, eats, and dies at the wall', () => {
  let state = textSnake.init({ terminalWidth: 30, terminalHeight: 12 });
  state = textSnake.handleInput({ ...state, food: [4, 5] }, inputFor('ArrowRight'));
  while (textSnake.getStatus(state) === 'playing') {
    assert.deepEqual(
      layOut(textSnake.render(state), 'en').map(({ columns }) => columns),
      Array(12).fill(30),
    );
    state = textSnake.tick(state);
  }
  assert.equal(textSnake.getStatus(state), 'gameover');
  assert.ok(textSnake.getScore(state) >= 10);
});

test('a slip in an engine game is named by its field', () => {
  const slips = {
    '"engine.apply" is missing': { engine: { ...engine, apply: undefined } },
    '"engine.rulesVersion" must be a number': { engine: { ...engine, rulesVersion: '1' } },
    '"engine.difficulties.0" must be one of: easy': { engine: { ...engine, difficulties: ['tough'] } },
    '"engine.defaultDifficulty" must be one of: easy, normal': {
      engine: { ...engine, defaultDifficulty: 'hard' },
    },
    '"engine.actions.press.0" must be a list of words or {min, max}': {
      engine: { ...engine, actions: { press: [3] } },
    },
    '"engine.actions.undo" must be given another name': { engine: { ...engine, actions: { undo: [] } } },
    '"controls.keys.jump" must be a list': { controls: { keys: { jump: 'Space' } } },
    '"description" must be text': { description: { en: 'Lamps' } },
    '"view.createScene" is missing': { view: { size() {} } },
    '"grid.label" must be a function': { grid: { ...lightsOut.grid, label: 'lamp' } },
  };
  for (const [message, slip] of Object.entries(slips))
    assert.throws(
      () => adapt({ ...lightsOut, ...slip }),
      (error: Error) => error.message.includes(message) || assert.fail(error),
    );
  assert.equal(adapt({ ...lightsOut, texts: undefined }).texts?.goal, lightsOut.description);
});

test('authors’ own state and action types are checked', (context) => {
  const examples = resolve('examples/plugins');
  const folder = folderWith(context, {
    'library.mts': `export type * from '${resolve('src/types.js')}'; export { runSliced } from '${resolve('src/core/index.js')}';`,
    'author.mts': `
      import { registerGame } from '${resolve('src/plugins/register.js')}';
      import lightsOut from '${examples}/lights-out.mjs';
      import lastMatch from '${examples}/last-match.mjs';
      registerGame(lastMatch);
      registerGame(lightsOut);
      registerGame({ ...lightsOut, controls: { press: (_, play) => play.act(['press', play.state.moves]) } });
      // @ts-expect-error no such action
      registerGame({ ...lightsOut, controls: { press: (_, play) => play.act(['jump']) } });
      registerGame({
        id: 'a', name: 'A', init: () => ({ count: 0 }), handleInput: ({ count }) => ({ count: count + 1 }),
        tick: () => null, render: ({ count }) => [count.toFixed()], getStatus: () => 'playing',
      });
      registerGame({ id: 'b', title: 'B', create: (host) => ({ start: () => host.focus(), pause() {}, resume() {}, destroy() {} }) });`,
  });
  const program = ts.createProgram([`${folder}/author.mts`], {
    strict: true,
    checkJs: true,
    allowJs: true,
    skipLibCheck: true,
    types: [],
    module: ts.ModuleKind.NodeNext,
    lib: ['lib.es2023.d.ts', 'lib.dom.d.ts'],
    paths: { 'mini-games-panel': [`${folder}/library.mts`] },
  });
  const faults = [`${folder}/author.mts`, `${examples}/lights-out.mjs`, `${examples}/last-match.mjs`].flatMap(
    (file) => program.getSemanticDiagnostics(program.getSourceFile(file)!),
  );
  assert.deepEqual(
    faults.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n')),
    [],
  );
});
