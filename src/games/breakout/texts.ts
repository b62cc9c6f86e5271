export const texts = {
  goal: 'Break the wall. The ball takes each brick’s colour, and a matching brick scores triple.',
  serve: 'Serve',
};
