import { getGame, getGames, storageId, type GameEntry } from '../../src/core/registry.js';
import { textOf } from '../../src/plugins/text/words.js';
import type { Translate } from '../../src/runtime/language.js';
import { readScores } from '../../src/runtime/scores.js';
import { slotOf, type Store } from '../../src/runtime/store.js';
import { h, type Child } from '../shared/dom.js';
import { gameIcon } from './icons.js';
import { takeKey } from './take-key.js';

export const CENTER = 'center';

type Card = Omit<GameEntry, 'load'>;

const CENTER_CARD: Card = { id: CENTER, title: '', accent: 'yellow' };

const cardOf = (id: string) => (id.toLowerCase() === CENTER ? CENTER_CARD : getGame(id));

/** A framework may pass the attribute's words in place of a list. An id that nothing has registered yet is left out. */
function cardsFor(games?: readonly string[] | string): Card[] {
  const ids = typeof games === 'string' ? games.match(/\S+/g) : games;
  const cards = ids?.flatMap((id) => id.split(',')).map(cardOf) ?? [...getGames(), CENTER_CARD];
  return [...new Set(cards)].filter((card) => !!card);
}

export const isOffered = (id: string, games?: readonly string[] | string): boolean =>
  cardsFor(games).some((card) => card === cardOf(id));

/** The arrow keys walk the cards as they are laid out. */
function walk(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  const cards = [...event.currentTarget.querySelectorAll('button')];
  const columns = cards.filter((card) => card.offsetTop === cards[0].offsetTop).length;
  const step = takeKey(event, { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns });
  if (step) cards[cards.findIndex((card) => card === event.target) + step]?.focus();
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
      h('small', {}, card.plugin ? textOf(card.description, language) : t(`${card.id}.about`)),
      h('span.tags', {}, isSaved && h('em', {}, t('continue')), best > 0 && t('cardBest', { score: best })),
    );
  };
  return h('div.picker', { part: 'picker', onkeydown: walk }, notices, cardsFor(games).map(renderCard));
}
