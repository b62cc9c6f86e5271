import { nextFloat, nextWord, type Random } from '../../core/random.js';
import { checkOrCall } from '../betting.js';
import { evaluate } from '../evaluator.js';
import { raiseByPot, type Observation } from '../observe.js';
import { drawCards } from '../shuffle.js';
import { IllegalActionError, isAggressive, type Action } from '../types.js';
import type { Decision, Reason, Sliders } from './version.js';

const SAMPLES = 200;

export function estimate(view: Observation, sliders: Sliders, random: Random): Decision {
  const { legal, seat, seats, board, pot } = view;
  const cards = seat !== null && seats[seat].cards;
  if (!legal || !cards) throw new IllegalActionError('out-of-turn', "it is not this seat's turn");
  const rivals = Math.min(
    2,
    seats.filter(({ status }) => status === 'playing' || status === 'all-in').length - 1,
  );
  let wins = 0;
  for (let sample = 0; sample < SAMPLES; sample++) {
    const deck = drawCards(() => nextWord(random), 16).filter(
      (c) => !cards.includes(c) && !board.includes(c),
    );
    const full = [...board, ...deck.splice(0, 5 - board.length)];
    let best = 0;
    for (let rival = 0; rival < rivals; rival++)
      best = Math.max(best, evaluate([...deck.splice(0, 2), ...full]));
    wins += (1 + Math.sign(evaluate([...cards, ...full]) - best)) / 2;
  }
  const equity = wins / SAMPLES;
  const potOdds = legal.call / (pot + legal.call);
  const threshold = potOdds + 0.05 * view.events.filter(isAggressive).length - (sliders.looseness - 50) / 800;
  const choose = (action: Action, reason: Reason): Decision => ({
    action,
    source: 'estimate',
    audit: { reason, equity, potOdds, range: 1, threshold },
  });
  const to = raiseByPot(view, 0.4 + sliders.betSize / 160);
  if (to && equity > threshold / 2 + 0.6 - sliders.aggression / 600)
    return choose({ type: 'raise', to }, 'value');
  if (to && !legal.call && nextFloat(random) < sliders.bluffing / 300)
    return choose({ type: 'raise', to }, 'bluff');
  if (legal.call && equity < threshold) return choose({ type: 'fold' }, 'priced-out');
  return choose(checkOrCall(legal), legal.call ? 'priced-in' : 'pot-control');
}
