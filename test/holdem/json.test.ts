import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { finish } from '../../src/core/task.js';
import { stringifyInSteps } from '../../src/holdem/json.js';

test('an object is written as the platform writes it', () => {
  fc.assert(
    fc.property(fc.dictionary(fc.string(), fc.option(fc.jsonValue(), { nil: undefined })), (fields) =>
      assert.equal(finish(stringifyInSteps(fields)), JSON.stringify(fields)),
    ),
    { seed: 1 },
  );
});
