import type { Style } from '../../src/holdem/style.js';
import type { Agent, PublishedVersion, Strategy } from '../../src/center/agent-types.js';
import { nameOf } from '../../src/holdem/table/regular-texts.js';
import type { Translate } from '../../src/runtime/language.js';

/** The slider values at which one word for a style gives way to the next. */
const EVEN_FROM = 40;
const LOOSE_FROM = 65;
const AGGRESSIVE_FROM = 50;

export const agentName = ({ id, name }: Pick<Agent, 'id' | 'name'>, t: Translate): string =>
  nameOf({ name, agent: { id } }, t);

function regularText({ id, origin }: Agent, field: string, t: Translate): string | undefined {
  const key = `regular.${id}.${field}`;
  return origin === 'built-in' && t(key) !== key ? t(key) : undefined;
}

export const biographyOf = (agent: Agent, t: Translate): string =>
  regularText(agent, 'background', t) ?? agent.biography;

export function styleName({ sliders: { looseness, aggression } }: Strategy, t: Translate): string {
  const range = looseness < EVEN_FROM ? 'tight' : looseness < LOOSE_FROM ? 'even' : 'loose';
  return t(`style.${range}.${aggression < AGGRESSIVE_FROM ? 'passive' : 'aggressive'}`);
}

export const latestOf = (agent: Agent): PublishedVersion | undefined => agent.versions.at(-1);

export function agentStyle(agent: Agent, t: Translate, published = latestOf(agent)): string {
  const strategy = published?.version ?? agent.draft;
  return regularText(agent, 'style', t) ?? (strategy ? styleName(strategy, t) : '');
}

export const versionChoices = ({ versions }: Agent, t: Translate) =>
  versions.map(({ id, number }) => [id, t('versionNumber', { number })] as const).reverse();

/** Those that may be chosen for new play. */
export const playable = (agents: readonly Agent[]): Agent[] =>
  agents.filter(({ hidden, versions }) => !hidden && versions.length);

/** The figures of a style, in the order in which they are shown. */
export const STATISTICS = [
  'vpip',
  'pfr',
  'aggression',
  'bluffRate',
  'betSize',
  'trapRate',
  'foldToBet',
  'showdownRate',
] as const satisfies (keyof Style)[];
