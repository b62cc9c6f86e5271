// Both of the Game Center's slots: two sections for its lobby, one of which swaps the Hold'em table for plain text.
import { registerLobbyExtension, registerTable } from '../dist/mini-games.js';
import { element } from './page.js';

const cardText = (card) => '23456789TJQKA'[card >> 2] + '♣♦♥♠'[card & 3];

function textTable({ projection, legalActions, act }) {
  const { handNumber, pot, board, seats } = projection;
  const seatText = ({ player, stack, bet, status, cards }) =>
    `${player.name}: ${stack} chips, bet ${bet}, ${status} ${cards?.map(cardText).join(' ') ?? ''}`;
  const buttons = legalActions.map(({ label, action }) =>
    element('button', { onclick: () => act(action) }, label),
  );
  return element(
    'div',
    { className: 'page', lang: 'en' },
    element('h2', {}, `Hand ${handNumber}, pot ${pot}`),
    element('p', {}, `Board: ${board.map(cardText).join(' ') || 'no cards yet'}`),
    element('ul', {}, ...seats.map((seat) => element('li', {}, seatText(seat)))),
    element('div', { className: 'row' }, ...buttons),
  );
}

registerLobbyExtension({
  id: 'demo.quick-match',
  order: 1,
  title: 'Added by this page',
  render({ client, openTable }) {
    async function start() {
      const { id } = await client.tables.create({ opponents: ['zuri@1'], stack: 200, maxHands: 10 });
      openTable(id);
    }
    return element('button', { lang: 'en', onclick: start }, 'Ten short hands against Zuri');
  },
});

let unregisterTable;

registerLobbyExtension({
  id: 'demo.text-table',
  order: 2,
  title: 'A table of its own',
  render() {
    function toggle({ target }) {
      unregisterTable?.();
      unregisterTable = target.checked ? registerTable('holdem', textTable) : undefined;
    }
    const box = element('input', { type: 'checkbox', checked: !!unregisterTable, onchange: toggle });
    return element('label', { lang: 'en' }, box, ' Show Hold’em as plain text');
  },
});
