import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { cleanName } from '../../src/core/names.js';

test('a name loses what is hidden in it, and keeps what a script or an emoji needs', () => {
  const cleaned = {
    '\ufeff Ada\r\n\tL ': 'Ada L',
    'A\u200bd\u200da\u202e\u00ad': 'Ada',
    ｌｉｎ: 'lin',
    '\u3164\u2800\u2060': '',
    'Zoe\u0308': 'Zoë',
    [`x${'\u0336'.repeat(50)}`]: `x${'\u0336'.repeat(3)}`,
    ['名'.repeat(30)]: '名'.repeat(24),
  };
  for (const [typed, name] of Object.entries(cleaned)) assert.equal(cleanName(typed), name);
  for (const name of ['👩\u200d💻 ❤\ufe0f', 'علی\u200cرضا', '<i>=1+1']) assert.equal(cleanName(name), name);
});

test('no name has a control or a change of direction in it, or grows without bound', () => {
  const tricky = fc.constantFrom(...'\u200d\u200c\ufe0f\u202e\u2067\u0301\ufdfa\n a👩ع');
  const typed = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 500 }),
    fc.string({ unit: tricky, maxLength: 60 }),
  );
  fc.assert(
    fc.property(typed, (text) => {
      assert.doesNotMatch(cleanName(text), /[\p{Cc}\p{Bidi_Control}]|^ | $/u);
      assert.ok(cleanName(text).length <= 24 * 16, 'it is too long');
    }),
    { seed: 3 },
  );
});
