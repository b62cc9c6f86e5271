import type { Player } from '../setup.js';
import { createAgentVersion, type AgentVersion, type DecisionSource, type Sliders } from './version.js';

export interface Regular {
  readonly id: string;
  readonly versionId: string;
  readonly name: string;
  readonly style: string;
  readonly background: string;
  readonly version: AgentVersion;
}

function regular(
  id: string,
  about: Pick<Regular, 'name' | 'style' | 'background'>,
  source: DecisionSource,
  sliders: Sliders,
): Regular {
  return { id, versionId: `${id}@1`, ...about, version: createAgentVersion({ source, sliders }) };
}

/** The house's six fictional players, the strongest first. */
export const REGULARS: readonly Regular[] = [
  regular(
    'ines',
    {
      name: 'Inés Calder',
      style: 'Watchful all-rounder',
      background:
        'Twenty years a harbour pilot, she reads a table as she read the tide. Show her a habit twice and the third time it will cost you.',
    },
    'solver',
    { looseness: 56, aggression: 65, bluffing: 75, betSize: 60, trapping: 40, adaptation: 100 },
  ),
  regular(
    'otto',
    {
      name: 'Otto Brandvold',
      style: 'Patient rock',
      background:
        'He repairs tower clocks and sees no reason to hurry. He can fold for an hour, so when his chips go in, check your own cards again.',
    },
    'solver',
    { looseness: 10, aggression: 45, bluffing: 5, betSize: 55, trapping: 15, adaptation: 65 },
  ),
  regular(
    'zuri',
    {
      name: 'Zuri Okoro',
      style: 'Relentless raiser',
      background:
        'A drummer who plays cards between sets, at the same tempo. She raises early, bets big and leaves you to work out whether she means it.',
    },
    'estimate',
    { looseness: 90, aggression: 100, bluffing: 80, betSize: 90, trapping: 0, adaptation: 40 },
  ),
  regular(
    'mei',
    {
      name: 'Mei Lanting',
      style: 'Quiet trapper',
      background:
        'She grows orchids that flower once in seven years. She checks her best hands with a polite smile and lets you build the pot for her.',
    },
    'solver',
    { looseness: 35, aggression: 40, bluffing: 25, betSize: 45, trapping: 95, adaptation: 75 },
  ),
  regular(
    'bruno',
    {
      name: 'Bruno Tavares',
      style: 'Curious caller',
      background:
        'His bakery opens at four, so he might as well stay up. He wants to see every flop and most rivers: bluff him at your own expense.',
    },
    'estimate',
    { looseness: 95, aggression: 10, bluffing: 10, betSize: 25, trapping: 40, adaptation: 35 },
  ),
  regular(
    'felix',
    {
      name: 'Felix Marlowe',
      style: 'Small-stakes illusionist',
      background:
        'A stage magician from the end of the pier. He pecks at every pot with little bets, and about half of them have nothing up the sleeve.',
    },
    'estimate',
    { looseness: 62, aggression: 60, bluffing: 100, betSize: 10, trapping: 45, adaptation: 45 },
  ),
];

/** A regular, ready to take a seat. */
export const regularPlayer = ({ id, versionId, name, background, version }: Regular): Player => ({
  name,
  background,
  agent: { id, versionId, version },
});
