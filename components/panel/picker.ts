import { getGame, getGames, storageId, type GameEntry } from '../../src/core/registry.js';
import type { Translate } from '../../src/runtime/language.js';
import { readScores } from '../../src/runtime/scores.js';
import { slotOf, type Store } from '../../src/runtime/store.js';
import { h, type Child } from '../shared/dom.js';
import { gameIcon } from './icons.js';

export const CENTER = 'center';

type Card = Omit<GameEntry, 'load'>;

/** A list, or an attribute's words as a framework may pass them. */
export const listOf = (list?: readonly string[] | string): readonly string[] | undefined =>
  typeof list === 'string' ? (list.match(/\S+/g) ?? undefined) : list;

/** An id that nothing has registered yet is left out until something does. */
function cardsFor(games?: readonly string[] | string): Card[] {
  const center: Card = { id: CENTER, title: '', accent: 'yellow' };
  const ids = listOf(games)?.flatMap((id) => id.toLowerCase().split(','));
  const cards = ids?.map((id) => (id === CENTER ? center : getGame(id))) ?? [...getGames(), center];
  return [...new Set(cards)].filter((card) => !!card);
}

function describe({ id, description, plugin }: Card, language: string, t: Translate) {
  if (!plugin) return t(`${id}.about`);
  return description && typeof description === 'object'
    ? (description[language] ?? description.en ?? Object.values(description)[0])
    : description;
}

/** The arrow keys walk the cards as they are laid out. */
function walk(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  const cards = [...event.currentTarget.querySelectorAll('button')];
  const columns = cards.filter((card) => card.offsetTop === cards[0].offsetTop).length;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  event.stopPropagation();
  cards[cards.findIndex((card) => card === event.target) + step]?.focus();
}

interface PickerView {
  games?: readonly string[] | string;
  store: Store;
  language: string;
  t: Translate;
  /** Shown above the cards. */
  notices?: Child;
  choose(id: string): void;
}

export function renderPicker({ games, store, language, t, notices, choose }: PickerView) {
  const scores = new Map(Object.entries(readScores(store)));
  const renderCard = (card: Card) => {
    const title = t(`${storageId(card)}.title`, {}, card.title);
    const best = Math.max(
      0,
      ...Object.values(scores.get(storageId(card)) ?? {}).map((record) => record.best),
    );
    const isSaved = !!store.read(`save:${slotOf(storageId(card))}`);
    return h(
      'button.game',
      {
        part: 'card',
        'data-game': card.id,
        style: `--hue:var(--${card.accent ?? 'blue'})`,
        onclick: () => choose(card.id),
      },
      h('span.icon', {}, gameIcon(card)),
      h('b', {}, title),
      h('small', {}, describe(card, language, t)),
      h('span.tags', {}, isSaved && h('em', {}, t('continue')), best > 0 && t('cardBest', { score: best })),
    );
  };
  return h('div.picker', { part: 'picker', onkeydown: walk }, notices, cardsFor(games).map(renderCard));
}
