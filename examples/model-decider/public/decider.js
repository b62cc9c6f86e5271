const RANKS = '23456789TJQKA';
const SUITS = 'cdhs';

const written = (cards) => cards.map((card) => RANKS[card >> 2] + SUITS[card & 3]).join(' ');

/** The hand as a model reads it best: cards by name, and no portraits or other text from users. */
function describe({ seat, button, stakes, board, pot, seats, events, legal }) {
  return {
    you: seat,
    button,
    stakes,
    board: written(board),
    pot,
    seats: seats.map(({ stack, bet, status, cards }) => ({
      stack,
      bet,
      status,
      cards: cards && written(cards),
    })),
    history: events.map(({ type, seat, to, cards }) =>
      type === 'board'
        ? `board ${written(cards)}`
        : `seat ${seat} ${type} ${type === 'fold' ? '' : to || ''}`.trim(),
    ),
    legal,
  };
}

/** A decider that asks the page's own server. If it throws, the library plays its estimate instead. */
export const askServer =
  (url) =>
  async (projection, { signal, sliders }) => {
    const response = await fetch(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ hand: describe(projection), style: sliders }),
      signal,
    });
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  };
