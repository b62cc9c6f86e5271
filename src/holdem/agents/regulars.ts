import texts from '../../../generated/texts/regulars.js';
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

type IdIn<Key> = Key extends `regular.${infer Id}.name` ? Id : never;
type RegularId = IdIn<keyof typeof texts>;

function regular(id: RegularId, source: DecisionSource, sliders: Sliders): Regular {
  return {
    id,
    versionId: `${id}@1`,
    name: texts[`regular.${id}.name`],
    style: texts[`regular.${id}.style`],
    background: texts[`regular.${id}.background`],
    version: createAgentVersion({ source, sliders }),
  };
}

/** The house's six fictional players, the strongest first. */
export const REGULARS: readonly Regular[] = [
  regular('ines', 'solver', {
    looseness: 56,
    aggression: 65,
    bluffing: 75,
    betSize: 60,
    trapping: 40,
    adaptation: 100,
  }),
  regular('otto', 'solver', {
    looseness: 10,
    aggression: 45,
    bluffing: 5,
    betSize: 55,
    trapping: 15,
    adaptation: 65,
  }),
  regular('zuri', 'estimate', {
    looseness: 90,
    aggression: 100,
    bluffing: 80,
    betSize: 90,
    trapping: 0,
    adaptation: 40,
  }),
  regular('mei', 'solver', {
    looseness: 35,
    aggression: 40,
    bluffing: 25,
    betSize: 45,
    trapping: 95,
    adaptation: 75,
  }),
  regular('bruno', 'estimate', {
    looseness: 95,
    aggression: 10,
    bluffing: 10,
    betSize: 25,
    trapping: 40,
    adaptation: 35,
  }),
  regular('felix', 'estimate', {
    looseness: 62,
    aggression: 60,
    bluffing: 100,
    betSize: 10,
    trapping: 45,
    adaptation: 45,
  }),
];

/** A regular, ready to take a seat. */
export const regularPlayer = ({ id, versionId, name, background, version }: Regular): Player => ({
  name,
  background,
  agent: { id, versionId, version },
});
