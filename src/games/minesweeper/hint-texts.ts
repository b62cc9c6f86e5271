export const hintTexts = {
  'hint.first': 'The first cell is always safe.',
  'hint.single': 'Safe: the outlined {first} can have its mines only where shown.',
  'hint.singleFlagged': 'Wrong flag: the outlined {first} can have its mines only where shown.',
  'hint.pair': 'Safe: the {first} must put the last mines of the {second} in the cells they share.',
  'hint.pairFlagged':
    'Wrong flag: the {first} must put the last mines of the {second} in the cells they share.',
};
