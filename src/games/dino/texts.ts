export const texts = {
  goal: 'Jump the cacti, mind the birds, and run as far as you can.',
  jump: 'Jump',
  duck: 'Duck',
  duckOrDive: 'Duck, or drop fast',
  firstJump: 'Jump to run on',
};
