import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import { readdirSync } from 'node:fs';
import ts from 'typescript-eslint';

const games = readdirSync('src/games').filter((name) => name !== 'shared');

const noComponents = { regex: '/components/', message: 'src/ never imports components/.' };
const noLit = { regex: '^lit(/|$)', message: 'Lit belongs in components/.' };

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
    files: ['src/**'],
    ignores: ['src/hosts/**'],
    rules: { 'no-restricted-imports': ['error', { patterns: [noComponents, noLit] }] },
  },
  games.map((game) => ({
    files: [`src/games/${game}/**`],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            noComponents,
            noLit,
            {
              regex: `/(${games.filter((other) => other !== game).join('|') || game})/`,
              message: 'No game imports another.',
            },
          ],
        },
      ],
    },
  })),
  {
    // Everything in a game's folder counts as rules, except the files that face the player.
    files: ['src/games/**'],
    ignores: ['**/{view,art,controls}*.ts', 'src/games/*/index.ts', 'src/games/shared/{paint,tween}.ts'],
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
