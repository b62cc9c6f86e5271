import assert from 'node:assert/strict';
import { test } from 'node:test';
import { layOut, MAX_ROWS } from '../../src/plugins/text/layout.js';
import { cases, damage, readOrRefuse } from '../support/damage.js';

const FRAME = [
  '\x1b[1;31mred\x1b[0m\tand \x1b[38;5;208morange\x1b[48;2;10;20;30m on dark\x1b[m',
  ['宽字 👩‍👩‍👧 e\u0301', { text: 'green', color: 'green', bold: true }, { text: '#', color: '#a0f' }],
  '\x1b]8;;https://example.com\x07link\x1b]8;;\x07\x1b[2J',
];

test("a text plugin's damaged frame is refused with a clear reason, or laid out with no control codes", async () => {
  let laidOut = 0;
  for (const [random, name] of cases(800)) {
    const rows = await readOrRefuse(name, () => layOut(damage(FRAME, random), 'en'));
    if (!rows) continue;
    laidOut++;
    assert.ok(rows.length <= MAX_ROWS, name);
    for (const { text, style } of rows.flatMap(({ runs }) => runs)) {
      assert.doesNotMatch(text, /\p{Cc}/u, name);
      assert.doesNotMatch(style, /undefined|NaN|null|url/, name);
    }
  }
  assert.ok(laidOut > 400);
});
