import type { Controls, Grid, PadButton, Play } from '../../runtime/controls.js';
import type { Translate } from '../../runtime/language.js';
import { DIFFICULTIES } from './deal.js';
import { type SudokuAction, type SudokuState } from './engine.js';
import { DIGITS, digitsIn, isInConflict } from './units.js';
import { SHAPE, type SudokuUi } from './view.js';

/** Writing the digit that a cell already holds takes it out again. */
function enter(digit: number, { state, ui, act }: Play<SudokuState, SudokuAction, SudokuUi>) {
  if (ui.isNoting) act(['note', ui.cursor, digit]);
  else act(state.digits[ui.cursor] === digit ? ['erase', ui.cursor] : ['write', ui.cursor, digit]);
}

export function label(state: SudokuState, cell: number, t: Translate): string {
  const { digits, notes } = state;
  const digit = digits[cell];
  if (!digit) return notes[cell] ? t('cell.notes', { digits: digitsIn(notes[cell]).join(' ') }) : t('empty');
  const text = state.givens[cell] ? t('cell.given', { digit }) : `${digit}`;
  return isInConflict(digits, cell) ? t('cell.conflict', { digit: text }) : text;
}

export const grid: Grid<SudokuState, SudokuAction, SudokuUi> = {
  shape: () => SHAPE,
  label,
  isHarmless: () => true,
  select(_, play) {
    if (play.ui.byKeys && play.ui.heldDigit) enter(play.ui.heldDigit, play);
  },
};

const digitButton = (digit: number): PadButton<SudokuState> => ({
  command: `${digit}`,
  text: `${digit}`,
  isSpent: ({ digits }) => digits.filter((other) => other === digit).length > 8,
});

export const controls: Controls<SudokuState, SudokuAction, SudokuUi> = {
  keys: {
    ...Object.fromEntries(DIGITS.map((digit) => [digit, [`${digit}`]])),
    erase: ['0', 'Backspace', 'Delete'],
    notes: ['n'],
    noteAll: ['a'],
    difficulty: ['d'],
  },
  lockedBy: { difficulty: ['options', 'restart'] },
  gamepad: { lt: 'lowerDigit', rt: 'higherDigit', x: 'notes', y: 'noteAll', b: 'erase' },
  pad: {
    always: true,
    buttons: [
      ...DIGITS.map(digitButton),
      { command: 'erase', text: 'erase', icon: 'M9 5h12v14H9l-7-7zm3 4 6 6m0-6-6 6' },
      {
        command: 'notes',
        text: 'notes',
        icon: 'm4 20 1-5L16 4l4 4L9 19zM13 7l4 4',
        isOn: (_, ui) => ui.isNoting,
      },
      {
        command: 'noteAll',
        text: 'noteAll',
        icon: 'M5 6h1m5 0h1m5 0h1M5 12h1m5 0h1m5 0h1M5 18h1m5 0h1m5 0h1',
      },
    ],
  },

  press(command, play) {
    const { state, ui } = play;
    if (+command) enter(+command, play);
    else if (command === 'erase') play.act(['erase', ui.cursor]);
    else if (command === 'noteAll') play.act(['noteAll']);
    else if (command === 'notes') ui.isNoting = !ui.isNoting;
    else if (command === 'higherDigit') ui.heldDigit = (ui.heldDigit % 9) + 1;
    else if (command === 'lowerDigit') ui.heldDigit = ui.heldDigit > 1 ? ui.heldDigit - 1 : 9;
    else if (command === 'difficulty' && state.difficulty) {
      play.restart({
        difficulty: DIFFICULTIES[DIFFICULTIES.indexOf(state.difficulty) + 1] ?? DIFFICULTIES[0],
      });
    }
  },
};
