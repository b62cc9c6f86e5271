import { css, html } from 'lit';
import { suitOf, SUITS, UNKNOWN_CARD, type Card } from '../../src/holdem/cards.js';
import { rankFace, type Words } from '../../src/holdem/table/words.js';

/** Clubs, diamonds, hearts and spades, in a 24×24 box. */
const PIPS = [
  'M12 1.5a5.3 5.3 0 0 0-4.6 7.9 5.3 5.3 0 1 0 3.5 8.3c-.2 2.2-1 3.7-2.7 5.3h7.6c-1.7-1.6-2.5-3.1-2.7-5.3a5.3 5.3 0 1 0 3.5-8.3A5.3 5.3 0 0 0 12 1.5z',
  'M12 .5Q16 7 21.5 12 16 17 12 23.5 8 17 2.5 12 8 7 12 .5z',
  'M12 22.5C8 17 1.3 13.5 1.3 7.8a5.5 5.5 0 0 1 10.7-1.7 5.5 5.5 0 0 1 10.7 1.7c0 5.7-6.7 9.2-10.7 14.7z',
  'M12 .8C8.5 5.8 1.8 9 1.8 14.2a4.9 4.9 0 0 0 9.1 2.6c-.1 2.6-.9 4.5-2.7 6.2h7.6c-1.8-1.7-2.6-3.6-2.7-6.2a4.9 4.9 0 0 0 9.1-2.6C22.2 9 15.5 5.8 12 .8z',
];

/** `winning` is the five of each hand that won a pot; once there are any, other cards step back. */
export function renderCard(words: Words, card: Card, winning: ReadonlySet<Card>, order: number) {
  const wins = winning.has(card);
  const name = words.card(card);
  if (card === UNKNOWN_CARD) return html`<span class="card back" role="img" aria-label=${name}></span>`;
  const pip = html`<svg viewBox="0 0 24 24"><path d=${PIPS[suitOf(card)]} /></svg>`;
  return html`<span
    class="card face suit-${SUITS[suitOf(card)]} ${wins ? 'winning' : winning.size ? 'beaten' : ''}"
    role="img"
    aria-label=${wins ? words.t('winningCard', { card: name }) : name}
    .style=${`--order:${order}`}
    ><b>${rankFace(card)}</b>${pip}${pip}</span
  >`;
}

export const cardStyles = css`
  .card {
    position: relative;
    display: block;
    flex: none;
    width: 1em;
    height: 1.4em;
    border-radius: 0.11em;
    font-size: var(--card);
    box-shadow: 0 0.03em 0.1em #0007;
    forced-color-adjust: none;
  }
  .face {
    color: #1b1e2b;
    background: linear-gradient(160deg, #fff 40%, #efeadf);
    transition:
      translate 0.3s,
      background 0.3s;
    animation: turn-over 0.35s calc(var(--order) * 0.11s) backwards;
  }
  .face b {
    position: absolute;
    top: 0.06em;
    left: 0.14em;
    font-size: 0.54em;
    font-weight: 800;
    line-height: 1;
    letter-spacing: -0.07em;
  }
  .face svg {
    position: absolute;
    right: 0.07em;
    bottom: 0.1em;
    width: 0.6em;
    height: 0.6em;
    fill: currentColor;
    stroke: none;
  }
  .face svg:first-of-type {
    inset: 0.6em auto auto 0.09em;
    width: 0.22em;
    height: 0.22em;
  }
  .suit-h,
  .suit-d {
    color: #c81e32;
  }
  .four-colour .suit-d {
    color: #1659c9;
  }
  .four-colour .suit-c {
    color: #0d7434;
  }
  .winning {
    translate: 0 -0.1em;
    box-shadow:
      0 0 0 0.06em var(--amber),
      0 0 0.35em 0.06em #ffc24799;
  }
  .beaten,
  .folded .face {
    background: #b4c0b9;
    filter: brightness(0.86);
  }
  .back {
    border: 0.07em solid #f8f3e7;
    background:
      repeating-linear-gradient(45deg, #fff3 0 0.03em, #0000 0 0.16em),
      repeating-linear-gradient(-45deg, #fff3 0 0.03em, #0000 0 0.16em), #a82a3a;
  }
  .slot {
    background: #0002;
    box-shadow: inset 0 0 0 1px #ffffff1c;
  }
  @keyframes turn-over {
    from {
      opacity: 0;
      transform: translateY(-0.25em) scaleX(0.05);
    }
  }
`;
