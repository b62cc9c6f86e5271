export const texts = {
  goal: 'Beat three waves of tanks. Brick breaks, steel does not. Crates give powers.',
  fire: 'Fire',
  hold: 'Hold',
  moveOrFire: 'Drive or keep firing',
  wave: 'Wave',
  shield: 'Shield',
  rapid: 'Rapid fire',
  freeze: 'Freeze',
  life: 'Extra life',
};
