import cardGroups from '../../../generated/groups.js';
import { CENTER } from '../../shared/fetch-ahead.js';
import type { Card } from '../offered.js';

const GROUPS: Record<string, string | undefined> = { ...cardGroups, [CENTER]: 'board' };

/** Its name is the text `home.group.<group>`. */
export const groupOf = ({ id, plugin }: Card): string => (!plugin && GROUPS[id]) || 'more';

/** Each group stands where its first card did, and the plugins' stands last. */
export function inGroups(cards: readonly Card[]): [group: string, cards: Card[]][] {
  const groups = [...new Set(cards.map(groupOf))].sort(
    (one, other) => +(one === 'more') - +(other === 'more'),
  );
  return groups.map((group) => [group, cards.filter((card) => groupOf(card) === group)]);
}
