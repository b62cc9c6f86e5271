const SO = ' With the red marks gone, this cell is {digit}.';

export const hintTexts = {
  'hint.wrong': 'This {digit} is wrong.',
  'hint.boxSingle': 'Hidden single: {digit} has no other place in this box.',
  'hint.lineSingle': 'Hidden single: {digit} has no other place in this line.',
  'hint.nakedSingle': 'Naked single: this cell sees every digit but {digit}.',
  'hint.lockedCandidates': `Locked candidates: an outlined cell must be {digits}.${SO}`,
  'hint.nakedPair': `Naked pair: the outlined cells use up {digits}.${SO}`,
  'hint.hiddenPair': `Hidden pair: {digits} fit only the outlined cells.${SO}`,
  'hint.nakedTriple': `Naked triple: the outlined cells use up {digits}.${SO}`,
  'hint.hiddenTriple': `Hidden triple: {digits} fit only the outlined cells.${SO}`,
  'hint.xWing': `X-wing: two outlined cells must be {digits}.${SO}`,
  'hint.xyWing': `XY-wing: an outlined cell must be {digits}.${SO}`,
  'hint.swordfish': `Swordfish: three outlined cells must be {digits}.${SO}`,
  'hint.trial': 'Trial and error: only {digit} leads to a solution here.',
};
