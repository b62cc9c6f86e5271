import gameIcons from '../../generated/icons.js';
import type { GameEntry } from '../../src/core/registry.js';
import { h, strokeIcon } from '../shared/dom.js';

/** In a 24×24 box: shapes that are filled and outlined, then lines drawn over them. */
const ICONS: Record<string, { filled: string; lines: string } | undefined> = {
  ...gameIcons,
  center: { filled: 'M7 3h10v7a5 5 0 0 1-10 0z', lines: 'M7 5H3q0 6 4 6m10-6h4q0 6-4 6m-5 4v6m-4 0h8' },
};

/** A built-in game's drawn icon, or a plugin's own character. */
export function gameIcon({ id, title, icon, plugin }: Pick<GameEntry, 'id' | 'title' | 'icon' | 'plugin'>) {
  const paths = plugin ? undefined : ICONS[id];
  return paths
    ? strokeIcon(paths.lines, h('path', { fill: '#fffa', d: paths.filled }))
    : h('span', { 'aria-hidden': true }, icon || [...title][0]);
}
