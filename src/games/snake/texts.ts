export const texts = {
  goal: 'Eat apples and do not bite yourself. The edges wrap around.',
  steer: 'Steer',
  length: 'Length',
};
