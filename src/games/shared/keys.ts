export const ARROW_KEYS = {
  up: ['ArrowUp'],
  right: ['ArrowRight'],
  down: ['ArrowDown'],
  left: ['ArrowLeft'],
};

export const MOVEMENT_KEYS = {
  up: ['ArrowUp', 'KeyW'],
  right: ['ArrowRight', 'KeyD'],
  down: ['ArrowDown', 'KeyS'],
  left: ['ArrowLeft', 'KeyA'],
};
