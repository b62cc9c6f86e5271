import {
  createAgentVersion,
  finish,
  playDuplicate,
  styleOf,
  type DuplicateOptions,
  type RulePlayer,
  type SliderName,
  type Style,
} from '../../src/holdem/index.js';
import { alwaysCall, raising } from './baselines.js';

const MIDDLE = { looseness: 50, aggression: 50, bluffing: 50, betSize: 50, trapping: 50, adaptation: 50 };
const middling = createAgentVersion({ sliders: MIDDLE });

const alwaysBet: RulePlayer = (view) => (view.street && !view.legal!.call ? raising(1) : alwaysCall)(view);

function styleWith(
  slider: SliderName,
  value: number,
  deals: number,
  opponents: DuplicateOptions['players'],
): Style {
  const players = [createAgentVersion({ sliders: { ...MIDDLE, [slider]: value } }), ...opponents];
  return styleOf(finish(playDuplicate({ players, seed: 'sliders', deals })).totals.tallies[0]);
}

const plain = (slider: SliderName, statistic: keyof Style) => ({
  statistic,
  measure: (value: number, deals: number) => styleWith(slider, value, deals, [middling, middling])[statistic],
});

/** The statistic that each slider names, measured with the other five at 50. */
export const SLIDER_STATISTICS = {
  looseness: plain('looseness', 'vpip'),
  aggression: plain('aggression', 'aggression'),
  bluffing: plain('bluffing', 'bluffRate'),
  betSize: plain('betSize', 'betSize'),
  trapping: plain('trapping', 'trapRate'),
  adaptation: {
    statistic: 'bets that it stands up to from a seat that bets every time',
    measure: (value: number, deals: number) =>
      1 - styleWith('adaptation', value, deals, [alwaysBet]).foldToBet,
  },
};
