import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { finish } from '../../src/core/task.js';
import { parseInSteps, stringifyInSteps } from '../../src/holdem/json.js';

/** Long enough that whatever holds it is taken apart, and full of what could be taken for structure. */
const BULK = '\\",]}[{: '.repeat(6000);

const large = fc
  .tuple(fc.dictionary(fc.string(), fc.jsonValue()), fc.array(fc.jsonValue()), fc.constantFrom(0, 2))
  .map(([fields, items, indent]) =>
    JSON.stringify({ ...fields, [BULK.slice(0, 9)]: [...items, { BULK, items }] }, null, indent),
  );

function outcomeOf(parse: () => unknown) {
  try {
    return parse();
  } catch (error) {
    return `${error}`;
  }
}

test('a large text is read as the platform reads it, and never all at once', ({ mock }) => {
  const parse = mock.method(JSON, 'parse');
  fc.assert(
    fc.property(large, (text) => {
      parse.mock.resetCalls();
      const value = finish(parseInSteps(`\uFEFF${text}\r\n`));
      assert.ok(parse.mock.calls.every(({ arguments: [piece] }) => piece !== text));
      assert.deepEqual(value, JSON.parse(text));
    }),
    { seed: 1, numRuns: 100 },
  );
});

test('a damaged text gives what the platform gives, be it a value or an error', () => {
  const damage = fc.constantFrom('', ',', ':', '"', '\\', '[', ']', '{', '}', '\u00a0');
  fc.assert(
    fc.property(large, fc.integer({ min: -60, max: 60 }), fc.nat(1), damage, (text, from, cut, put) => {
      const at = from < 0 ? text.length + from : from;
      const damaged = (text.slice(0, at) + put + text.slice(at + cut)).trim();
      assert.deepEqual(
        outcomeOf(() => finish(parseInSteps(damaged))),
        outcomeOf(() => JSON.parse(damaged)),
      );
    }),
    { seed: 1, numRuns: 600 },
  );
});

test('an object is written as the platform writes it', () => {
  fc.assert(
    fc.property(fc.dictionary(fc.string(), fc.option(fc.jsonValue(), { nil: undefined })), (fields) =>
      assert.equal(finish(stringifyInSteps(fields)), JSON.stringify(fields)),
    ),
    { seed: 1 },
  );
});
