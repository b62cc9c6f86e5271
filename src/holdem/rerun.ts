import type { Card } from './cards.js';
import { messageOf } from './limits.js';
import { actWithDeck, deckOf, nextHandWithDeck, openMatch, type Match, type RecordedMove } from './match.js';

export type MatchRecord = Pick<Match, 'players' | 'structure' | 'secret' | 'moves'>;

/**
 * Plays a record through the rules again. It pauses before each move and, with no move, after each hand's last.
 * The match that it yields is one object, changed in place.
 */
export function* rerun(
  { players, structure, secret, moves }: MatchRecord,
  deckFor: (handNumber: number) => Card[] = (handNumber) => deckOf(secret, handNumber, players.length),
): Generator<{ match: Match; move?: RecordedMove }, void, void> {
  let match: Match | undefined;
  for (const [index, handMoves] of moves.entries()) {
    try {
      const deck = deckFor(index + 1);
      if (match) nextHandWithDeck(match, match.turn, deck);
      else match = openMatch(players, structure, secret, deck);
      for (const move of handMoves) {
        yield { match, move };
        const { action, source, fallback, audit } = move;
        actWithDeck(
          match,
          { action, source, fallback, audit, seat: match.hand.toAct, turn: match.turn },
          deck,
        );
      }
    } catch (cause) {
      throw new RangeError(`hand ${index + 1}: ${messageOf(cause)}`, { cause });
    }
    yield { match };
  }
}
