export const texts = {
  goal: 'Hold to charge, let go to jump. The centre scores extra.',
  hold: 'Hold',
  charge: 'Hold to charge',
  jump: 'Charge, then let go',
  firstHop: 'Hold, then let go',
  hops: 'Hops',
  bullseyes: 'Bullseyes: {bullseyes} of {hops}',
};
