import { OnlineError, readInvitation, type RefusalCode } from 'mini-games-panel/online/serving';
import type { Rates } from './limits.js';
import type { Visitor } from './visitor.js';

/** The id of what a code or link invites to. A guess is paid for first, so that many sent at once cannot all be tried. */
export async function findInvited(
  typed: string,
  { player, address }: Visitor,
  rates: Rates,
  find: (invitation: string) => Promise<string | undefined>,
  ifNone: RefusalCode,
): Promise<string> {
  const invitation = readInvitation(typed);
  if (!invitation) throw new OnlineError('bad-code');
  await rates.demand('guessesByAddress', address);
  await rates.spend('guesses', player.key);
  const id = await find(invitation).catch(async (error) => {
    await rates.refund('guesses', player.key);
    throw error;
  });
  if (!id) {
    await rates.spend('guessesByAddress', address);
    throw new OnlineError(ifNone);
  }
  await rates.refund('guesses', player.key);
  return id;
}
