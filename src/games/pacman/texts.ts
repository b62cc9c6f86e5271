export const texts = {
  goal: 'Eat every dot and keep clear of the ghosts. A power pellet lets you eat them.',
};
