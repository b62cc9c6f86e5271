import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRound } from '../../src/core/index.js';
import { controls, grid } from '../../src/games/sudoku/controls.js';
import engine, { generate, type SudokuAction } from '../../src/games/sudoku/engine.js';
import { digitsIn } from '../../src/games/sudoku/units.js';

/** A round with the cursor on its first empty cell. */
function sitDown(request: Parameters<typeof createRound>[1]) {
  const round = createRound(engine, { seed: 1, ...request });
  const cursor = round.state.digits.indexOf(0);
  const restarts: object[] = [];
  const play = {
    state: round.state,
    ui: { cursor, byKeys: true, hover: -1, hint: null, isNoting: false, heldDigit: 0 },
    size: { width: 1, height: 1 },
    act: (action: SudokuAction) => round.act(action),
    restart: (options: object) => void restarts.push(options),
    held: () => undefined,
    setting: () => 0,
  };
  const press = (...commands: string[]) => commands.forEach((command) => controls.press!(command, play));
  return { ...round.state, cursor, play, press, restarts };
}

test('a digit is written, taken out when pressed again, and noted in notes mode', () => {
  const { digits, notes, cursor, press } = sitDown({});
  press('4');
  assert.equal(digits[cursor], 4);
  press('4', 'notes', '2', '7');
  assert.deepEqual([digits[cursor], digitsIn(notes[cursor])], [0, [2, 7]]);
});

test('a gamepad picks a digit with its triggers and enters it with select', () => {
  const { digits, cursor, play, press } = sitDown({});
  press('lowerDigit', 'higherDigit', 'higherDigit');
  grid.select!(cursor, play);
  assert.equal(digits[cursor], 2);
});

test('D asks for the next difficulty, round and round, but leaves a given puzzle alone', () => {
  const asked = [{ difficulty: 'easy' }, { difficulty: 'expert' }, { puzzle: generate({ seed: 1 }) }].map(
    (request) => {
      const { press, restarts } = sitDown(request);
      press('difficulty');
      return restarts;
    },
  );
  assert.deepEqual(asked, [[{ difficulty: 'normal' }], [{ difficulty: 'easy' }], []]);
});
