export const texts = {
  goal: 'Flap through the gaps. Keep off the pipes, the ground and the ceiling.',
  flap: 'Flap',
  firstFlap: 'Flap to take off',
};
