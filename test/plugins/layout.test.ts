import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { inputFor } from '../../src/plugins/text/keys.js';
import { layOut, MAX_COLUMNS, MAX_ROWS } from '../../src/plugins/text/layout.js';
import { textOf } from '../../src/runtime/language.js';

const rowOf = (line: unknown) => layOut([line], 'en')[0];
const textsOf = (frame: unknown) =>
  layOut(frame, 'en').map(({ runs }) => runs.map(({ text }) => text).join(''));
const stylesOf = (line: unknown) => rowOf(line).runs.map(({ style }) => style);

test('each character takes the columns that a terminal gives it', () => {
  const widths = {
    1: ['a', '─', '█', '●', 'é', 'e\u0301', '♥', 'ｱ', '©'],
    2: ['汉', 'あ', '한', 'Ａ', '，', '\u3000', '🍎', '❤️', '👍🏽', '☝🏽', '👨‍👩‍👧', '🇯🇵', '1️⃣', '⬛', '𠀀'],
    0: ['\u200b', '\x07', '\x1b[2J'],
  };
  for (const [width, texts] of Object.entries(widths))
    for (const text of texts) assert.equal(rowOf(text).columns, +width, JSON.stringify(text));
});

test('only ASCII shares a run, so no font can push a column aside', () => {
  assert.deepEqual(
    rowOf('ab│汉cd').runs.map(({ text, columns }) => [text, columns]),
    [
      ['ab', 2],
      ['│', 1],
      ['汉', 2],
      ['cd', 2],
    ],
  );
});

test('ANSI codes become styles and end at a reset or with their line', () => {
  const [red, plain, table, rgb] = stylesOf('\x1b[1;31ma\x1b[mb\x1b[38;5;21mc\x1b[0;48;2;1;2;3md');
  assert.match(red, /--red.*font-weight:700/);
  assert.deepEqual([plain, table], ['', 'color:#0000ff']);
  assert.match(rgb, /background:#010203/);
  assert.equal(layOut(['\x1b[31ma', 'b'], 'en')[1].runs[0].style, '');
});

test('segments take every form of colour that a terminal does', () => {
  const styleFor = (color: string) => stylesOf([{ text: 'x', color }])[0];
  for (const color of ['#F00', '#ff0000', 'rgb(255, 0, 0)', 'ansi256(196)'])
    assert.equal(styleFor(color), 'color:#ff0000');
  assert.equal(styleFor('redBright'), stylesOf('\x1b[91mx')[0]);
  assert.equal(styleFor('grey'), styleFor('blackBright'));
  assert.match(styleFor('#ffff00'), /^color:light-dark/);
  for (const color of ['red;background:url(/x)', 'ansi256(999)', 'sunset']) assert.equal(styleFor(color), '');
  assert.deepEqual(stylesOf([{ text: 'a', bold: true }, 'b', { text: 'c', dim: true }]), [
    'font-weight:700',
    '',
    'opacity:.6',
  ]);
});

test('markup stays text, other control codes show nothing, and tabs and line breaks work', () => {
  assert.deepEqual(
    textsOf(['<b>&amp;</b>', '\x1b[2J\x1b[Hmap \x1b]8;;http://a\x07link\x1b]8;;\x07', 'a\tb\r\nc']),
    ['<b>&amp;</b>', 'map link', 'a       b', 'c'],
  );
});

test('lines that are not strings are shown as well as they can be', () => {
  assert.deepEqual(textsOf([7, null, { zh: '好', en: 'good' }, [{ text: 0 }, undefined, { color: 'red' }]]), [
    '7',
    '',
    'good',
    '0',
  ]);
  assert.throws(() => layOut(undefined, 'en'), /render\(\) must return a list/);
});

test('a frame is refused just past its limits', () => {
  assert.equal(layOut(Array(MAX_ROWS).fill('x'.repeat(MAX_COLUMNS)), 'en').length, MAX_ROWS);
  for (const frame of [
    Array(MAX_ROWS + 1).fill(''),
    ['汉'.repeat(MAX_COLUMNS / 2 + 1)],
    ['\u0301'.repeat(1e6)],
  ])
    assert.throws(() => layOut(frame, 'en'), /400 columns or 200 lines/);
});

test('no text can leave a control character on the screen', () => {
  const piece = fc.oneof(
    fc.constantFrom('\x1b', '[', ']', 'm', ';', '38', '5', '\x07'),
    fc.string({ unit: 'binary', maxLength: 3 }),
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => !/\p{Cc}/u.test(textsOf([pieces.join('')]).join(''))),
    { seed: 1, numRuns: 500 },
  );
});

test('text is chosen by language, then English, then the first given', () => {
  assert.equal(textOf({ zh: '简', 'zh-TW': '繁', en: 'en' }, 'zh-TW'), '繁');
  assert.equal(textOf({ zh: '简', en: 'en' }, 'zh-TW'), 'en');
  assert.equal(textOf({ 'zh-TW': '繁', zh: '简' }, 'fr'), '繁');
});

test('keys arrive as they do from a terminal', () => {
  const seen = (name: string, modifiers = {}) => {
    const { input, key } = inputFor(name, modifiers)!;
    return [input, ...Object.keys(key).filter((flag) => key[flag])];
  };
  assert.deepEqual(seen('ArrowUp'), ['', 'upArrow']);
  assert.deepEqual(seen('Enter'), ['\r', 'return']);
  assert.deepEqual(seen('Backspace'), ['', 'backspace', 'delete']);
  assert.deepEqual(seen('A'), ['A', 'shift']);
  assert.deepEqual(seen('!', { shift: true }), ['!']);
  assert.equal(inputFor('F5'), undefined);
});
