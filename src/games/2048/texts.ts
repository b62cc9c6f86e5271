export const texts = {
  goal: 'Slide the tiles. Equal ones merge. Can you make 2048?',
  slide: 'Slide',
  reached: 'You made 2048!',
  goOn: 'Keep going',
  finish: 'Finish',
  merged: 'Made {values}.',
  spawned: 'New {value} in row {row}, column {column}.',
};
