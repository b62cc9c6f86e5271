import { css, html, nothing } from 'lit';
import gameIcons from '../../generated/icons.js';
import { storageId } from '../../src/core/registry.js';
import { textOf, translator } from '../../src/runtime/language.js';
import { readScores } from '../../src/runtime/scores.js';
import { rememberedMode } from '../../src/runtime/settings.js';
import { slotOf } from '../../src/runtime/store.js';
import { ahead, CENTER } from '../shared/fetch-ahead.js';
import { fetchChoice } from '../shared/fetch-screens.js';
import type { Language } from '../shared/language.js';
import { storeOf, type ThemedElement } from '../shared/themed-element.js';
import { onRest } from './gestures.js';
import { cardsFor, type Card, type Offer } from './offered.js';
import { walk } from './walk.js';

type Lister = ThemedElement & { language: Language };

/** In a 24×24 box: shapes that are filled and outlined, then lines drawn over them. */
const ICONS: Record<string, { filled: string; lines: string } | undefined> = {
  ...gameIcons,
  [CENTER]: { filled: 'M7 3h10v7a5 5 0 0 1-10 0z', lines: 'M7 5H3q0 6 4 6m10-6h4q0 6-4 6m-5 4v6m-4 0h8' },
};

/** For the box `.icon` round a `gameIcon`. */
export const gameIconStyles = css`
  .icon {
    display: grid;
    flex: none;
    place-content: center;
    width: var(--size);
    height: var(--size);
    border-radius: 28%;
    overflow: hidden;
    font-size: calc(var(--size) * 0.52);
    color: #1c2033;
    background: linear-gradient(#fff4, #fff0) var(--hue);
    box-shadow: inset 0 -3px #0002;
    --size: 46px;
  }
  .icon svg {
    width: calc(var(--size) * 0.63);
    height: calc(var(--size) * 0.63);
    stroke-width: 1.7;
  }
`;

/** A built-in game's drawn icon, or a plugin's own character. */
export function gameIcon({ id, title, icon, plugin }: Pick<Card, 'id' | 'title' | 'icon' | 'plugin'>) {
  const paths = plugin ? undefined : ICONS[id];
  if (!paths) return html`<span aria-hidden="true">${icon || [...title][0]}</span>`;
  return html`<svg viewBox="0 0 24 24" aria-hidden="true">
    <path fill="#fffa" d=${paths.filled} />
    <path d=${paths.lines} />
  </svg>`;
}

/** A plugin's line is its translated `description`, or else its translated `goal`, which the description stands in for. */
export function wordsOf(card: Card, { tag, t }: Language): [title: string, line: string] {
  const id = storageId(card);
  if (!card.plugin) return [t(`${id}.title`), t(`${id}.about`, {}, '')];
  const own = translator(tag, [card], id);
  const line = own('description', {}, own('goal', {}, textOf(card.description, tag)));
  return [own('title', {}, card.title), own('about', {}, line)];
}

/** Nothing for the game as it comes. */
export const modeNameOf = (card: Card, { t }: Language, mode?: string): string | undefined =>
  mode && card.modes ? t(`${storageId(card)}.mode.${mode}`) : undefined;

export const hueOf = ({ accent = 'blue' }: Card): string => `--hue:var(--${accent})`;

/** A listener for `pointerenter` and `focus` on whatever opens a game. */
export const prepareOnRest = (element: Element, { id }: Card) =>
  onRest(() => ahead(fetchChoice(element, id)));

/** Reads the scores once, and returns a template for the cards of one list. */
export function cardRenderer(element: Lister, choose: (id: string) => void) {
  const { t } = element.language;
  const store = storeOf(element);
  const scores = new Map(Object.entries(readScores(store)));
  return (card: Card) => {
    const [title, line] = wordsOf(card, element.language);
    const best = Math.max(
      0,
      ...Object.values(scores.get(storageId(card)) ?? {}).map((record) => record.best),
    );
    const mode = rememberedMode(store, card);
    const slot = slotOf(storageId(card), undefined, undefined, undefined, { choices: mode ? { mode } : {} });
    const isSaved = !!store.read(`save:${slot}`);
    const prepare = prepareOnRest(element, card);
    return html`<button
      part="card"
      class="game"
      data-game=${card.id}
      .style=${hueOf(card)}
      @pointerenter=${prepare}
      @focus=${prepare}
      @click=${() => choose(card.id)}
    >
      <span class="icon">${gameIcon(card)}</span>
      <b>${title}</b>
      <small>${line}</small>
      <span class="tags">
        ${isSaved ? html`<em>${t('continue')}</em>` : nothing}${best > 0 ? t('cardBest', { score: best }) : nothing}
      </span>
    </button>`;
  };
}

/** A plain list of games, as in the Game Center's lobby. */
export const renderPicker = (element: Lister, games: Offer, choose: (id: string) => void) =>
  html`<div part="picker" class="picker" @keydown=${walk}>
    ${cardsFor(games).map(cardRenderer(element, choose))}
  </div>`;
