export const texts = {
  goal: 'Fill every row, column and box with the digits 1 to 9.',
  toFill: 'To fill',
  digitKeys: '1–9',
  write: 'Write',
  erase: 'Erase',
  notes: 'Notes',
  noteAll: 'Fill notes',
  tapThenDigit: 'A cell, then a digit',
  'cell.given': '{digit}, given',
  'cell.conflict': '{digit}, conflict',
  'cell.notes': 'notes {digits}',
  notesOn: 'Digits go in as notes.',
};
