export const texts = {
  goal: 'Whack as many moles as you can in 30 seconds. A miss costs a point.',
  timeLeft: 'Time',
  whack: 'Whack',
  holeKey: 'Key on the hole',
  hole: 'hole {key}',
  tally: 'Hits {hits} · Misses {misses}',
};
