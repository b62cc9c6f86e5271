export const texts = {
  goal: 'Slide the tiles into order, with the gap last. The faster, the higher the score.',
  push: 'Push',
  slide: 'Slide',
  inPlace: '{tile}, in place',
  progress: '{count} of {total} in place',
  solved: 'Solved in {moves} moves',
  pushed: 'Moved {tiles}. The gap is in row {row}, column {column}.',
  hintPush: 'Push {tile}, to bring {group} into place.',
  'difficulty.easy': '3×3',
  'difficulty.normal': '4×4',
  'difficulty.hard': '5×5',
};
