import type { Translate } from '../../runtime/language.js';
import { REGULARS } from '../agents/regulars.js';

interface Named {
  name: string;
  agent?: { id: string };
}

const regularOf = ({ name, agent }: Named) =>
  REGULARS.find((regular) => regular.id === agent?.id && regular.name === name);

/** A regular's name in the language of `t`. Anybody else's stays as it was typed. */
export function nameOf(player: Named, t: Translate): string {
  const regular = regularOf(player);
  return regular ? t(`regular.${regular.id}.name`) : player.name;
}

/** Regulars go by their first names at the table. */
export const shortNameOf = (player: Named, t: Translate): string =>
  regularOf(player) ? nameOf(player, t).split(/[ ·・]/)[0] : player.name;
