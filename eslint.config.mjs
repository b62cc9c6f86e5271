import js from '@eslint/js';
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript';
import imports from 'eslint-plugin-import-x';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import { readdirSync } from 'node:fs';
import ts from 'typescript-eslint';

const games = readdirSync('src/games').filter((name) => name !== 'shared');

const own = (folder) => `./src/${folder}`;

/** `target` imports nothing of ours but itself and `allowed`. What is generated from the locales is data, open to all. */
const mayImport = (target, allowed) => ({
  target: own(target),
  from: './src',
  except: [target, ...allowed],
  message: `src/${target} may import only: ${allowed.join(', ') || 'itself'}.`,
});

const DIRECTIONS = [
  mayImport('core', []),
  mayImport('runtime', ['core']),
  mayImport('games/shared', ['core', 'runtime']),
  ...games.map((game) => mayImport(`games/${game}`, ['core', 'runtime', 'games/shared'])),
  mayImport('plugins', ['core', 'runtime']),
  mayImport('holdem', ['core', 'runtime']),
  mayImport('transfer', ['core', 'runtime', 'center']),
  mayImport('center', ['core', 'runtime', 'holdem']),
  mayImport('challenge', ['core']),
  mayImport('online', ['core']),
  { target: './src', from: './components', message: 'src/ never imports components/.' },
  {
    target: ['./components/shared', './components/game', './components/panel'],
    from: ['./components/holdem', './src/games'],
    message: 'The shell knows no game.',
  },
  {
    target: './components/holdem',
    from: ['./components/center', './src/center'],
    message: "Hold'em stands alone.",
  },
  {
    target: './components/center/!(tables){,/**}',
    from: './components/holdem',
    message: "Only the Center's tables show Hold'em. General helpers belong in components/shared.",
  },
];

const INEXACT_MATH =
  'random sin cos tan asin acos atan atan2 sinh cosh tanh pow exp expm1 log log2 log10 log1p hypot cbrt';
const mustReplay = 'Rules must give the same result in every browser.';

export default ts.config(
  { ignores: ['**/dist/', '**/node_modules/', '.cache/', 'generated/'] },
  js.configs.recommended,
  ts.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: { eqeqeq: ['error', 'smart'] },
  },
  { files: ['components/**'], extends: [lit.configs['flat/recommended'], wc.configs['flat/recommended']] },
  {
    files: ['test/browser/**'],
    languageOptions: { globals: globals.mocha },
    // Chai's assertions are property reads.
    rules: { '@typescript-eslint/no-unused-expressions': 'off' },
  },
  {
    files: ['src/**/*.ts', 'components/**/*.ts', 'server/src/**/*.ts'],
    plugins: { 'import-x': imports },
    settings: {
      ...imports.flatConfigs.typescript.settings,
      'import-x/resolver-next': [createTypeScriptImportResolver()],
    },
    rules: {
      'import-x/no-restricted-paths': ['error', { zones: DIRECTIONS }],
      // An import that is made later, when a screen is wanted, closes no circle.
      'import-x/no-cycle': ['error', { ignoreExternal: true, allowUnsafeDynamicCyclicDependency: true }],
    },
  },
  {
    files: ['src/**'],
    ignores: ['src/hosts/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ regex: '^lit(/|$)', message: 'Lit belongs in components/.' }] },
      ],
    },
  },
  {
    files: ['server/src/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: '/(src|components|generated)/',
              message: 'The server imports the library by its public entry points.',
            },
          ],
        },
      ],
    },
  },
  {
    // Everything in a game's folder counts as rules, except the files that face the player.
    files: ['src/games/**'],
    ignores: [
      '**/{view,art,controls}*.ts',
      'src/games/**/index.ts',
      'src/games/shared/{paint,tween}.ts',
      'src/games/shared/review/**',
    ],
    rules: {
      'no-restricted-globals': [
        'error',
        ...['Date', 'performance', 'window', 'document', 'navigator', 'crypto', 'setTimeout'].map((name) => ({
          name,
          message: mustReplay,
        })),
      ],
      'no-restricted-properties': [
        'error',
        ...INEXACT_MATH.split(' ').map((property) => ({ object: 'Math', property, message: mustReplay })),
      ],
      'no-restricted-syntax': ['error', { selector: '[operator=/^\\*\\*=?$/]', message: mustReplay }],
    },
  },
);
