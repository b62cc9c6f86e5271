import { html, nothing } from 'lit';
import gameIcons from '../../generated/icons.js';
import texts from '../../generated/texts/cards.js';
import translations from '../../generated/translations/cards.js';
import common from '../../generated/translations/common.js';
import { getGame, getGames, storageId, type GameEntry } from '../../src/core/registry.js';
import { textOf, translator } from '../../src/runtime/language.js';
import { readScores } from '../../src/runtime/scores.js';
import { slotOf } from '../../src/runtime/store.js';
import { ahead, CENTER, fetchChoice } from '../shared/fetch-ahead.js';
import type { Language, Wording } from '../shared/language.js';
import { storeOf, type ThemedElement } from '../shared/themed-element.js';
import { onRest, takeKey } from './gestures.js';

type Card = Omit<GameEntry, 'load'>;
type Offer = readonly string[] | string | undefined;

export const pickerWording: Wording = {
  // Of the common texts it needs only those of errors, which bring their own English.
  bundles: [{ translations: common }, { texts, translations }],
  beside: () => getGames().filter(({ plugin }) => plugin),
};

/** In a 24×24 box: shapes that are filled and outlined, then lines drawn over them. */
const ICONS: Record<string, { filled: string; lines: string } | undefined> = {
  ...gameIcons,
  [CENTER]: { filled: 'M7 3h10v7a5 5 0 0 1-10 0z', lines: 'M7 5H3q0 6 4 6m10-6h4q0 6-4 6m-5 4v6m-4 0h8' },
};

const CENTER_CARD: Card = { id: CENTER, title: '', accent: 'yellow' };

const cardOf = (id: string) => (id.toLowerCase() === CENTER ? CENTER_CARD : getGame(id));

/** A framework may pass the attribute's words in place of a list. An id that nothing has registered yet is left out. */
function cardsFor(games: Offer): Card[] {
  const ids = typeof games === 'string' ? games.match(/\S+/g) : games;
  const cards = ids?.flatMap((id) => id.split(',')).map(cardOf) ?? [...getGames(), CENTER_CARD];
  return [...new Set(cards)].filter((card) => !!card);
}

export const isOffered = (id: string, games: Offer): boolean =>
  cardsFor(games).some((card) => card === cardOf(id));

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
function wordsOf(card: Card, { tag, t }: Language): [title: string, line: string] {
  const id = storageId(card);
  if (!card.plugin) return [t(`${id}.title`), t(`${id}.about`, {}, '')];
  const own = translator(tag, [card], id);
  const line = own('description', {}, own('goal', {}, textOf(card.description, tag)));
  return [own('title', {}, card.title), own('about', {}, line)];
}

/** The arrow keys walk the cards as they are laid out. */
function walk(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  const cards = [...event.currentTarget.querySelectorAll('button')];
  const columns = cards.filter((card) => card.offsetTop === cards[0].offsetTop).length;
  const step = takeKey(event, { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns });
  if (step) cards[cards.findIndex((card) => card === event.target) + step]?.focus();
}

/** The list of games, for the panel and the Game Center's lobby. `notices` stand above the cards. */
export function renderPicker(
  element: ThemedElement & { language: Language },
  games: Offer,
  choose: (id: string) => void,
  notices: unknown = nothing,
) {
  const { t } = element.language;
  const store = storeOf(element);
  const scores = new Map(Object.entries(readScores(store)));
  const renderCard = (card: Card) => {
    const [title, line] = wordsOf(card, element.language);
    const best = Math.max(
      0,
      ...Object.values(scores.get(storageId(card)) ?? {}).map((record) => record.best),
    );
    const isSaved = !!store.read(`save:${slotOf(storageId(card))}`);
    const prepare = onRest(() => ahead(fetchChoice(element, card.id)));
    return html`<button
      part="card"
      class="game"
      data-game=${card.id}
      .style="--hue:var(--${card.accent ?? 'blue'})"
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
  return html`<div part="picker" class="picker" @keydown=${walk}>
    ${notices}${cardsFor(games).map(renderCard)}
  </div>`;
}
