import { html, nothing } from 'lit';
import type { Projection } from '../../src/holdem/projection.js';
import { potFigures } from '../../src/holdem/table/state.js';
import type { Words } from '../../src/holdem/table/words.js';
import type { Disclosure } from '../shared/disclosure.js';
import { portrait } from '../shared/portrait.js';
import type { Scene } from './felt.js';
import type { MatchReview } from './review.js';

export interface TableDownload {
  /** Already in the reader's language, as is `note`. */
  label: string;
  note?: string;
  save(): unknown;
}

/** What the final standings offer. */
export interface Afterwards {
  rematch?(): void;
  /** Goes back to the choice of seats and stakes, where there is no lobby. */
  changeTable?(): void;
  lobby?(): void;
  /** In the reader's language, in place of the usual words. */
  labels?: { rematch?: string; changeTable?: string; lobby?: string };
  downloads?: readonly TableDownload[];
  review?: MatchReview;
}

export function renderLog(
  words: Words,
  projection: Projection,
  fourColour: boolean,
  choose: (four: boolean) => void,
) {
  const { t } = words;
  const { handNumber, stakes, handsUntilRise, events } = projection;
  const heading = [
    t('handNumber', { number: handNumber }),
    t('stakes', { small: words.chips(stakes.smallBlind), big: words.chips(stakes.bigBlind) }),
    ...(stakes.ante ? [t('ante', { amount: words.chips(stakes.ante) })] : []),
  ];
  const pots = potFigures(projection).map(
    (amount, index) => `${t(index ? 'sidePot' : 'mainPot')} ${words.chips(amount)}`,
  );
  return html`<label>
      <input type="checkbox" .checked=${fourColour} @change=${() => choose(!fourColour)} /> ${t('fourColour')}
    </label>
    <b>${heading.join(' · ')}</b>
    ${handsUntilRise ? html`<small>${t('rise', { count: handsUntilRise })}</small>` : nothing}
    ${pots.length > 1 ? html`<p>${pots.join(' · ')}</p>` : nothing}
    <ol class="log">
      ${events.map((event) => html`<li class="logged-${event.type}">${words.event(projection, event)}</li>`)}
    </ol>`;
}

export const renderDownloads = (menu: Disclosure, label: string, downloads: readonly TableDownload[]) =>
  menu.render({
    label,
    classes: 'up end',
    content: () =>
      downloads.map(
        ({ label, note, save }) =>
          html`<button @click=${save}>${label}</button>${note && html`<small class="muted">${note}</small>`}`,
      ),
  });

export function renderStandings(scene: Scene, actions: Afterwards, menu: Disclosure, openReview: () => void) {
  const { projection, words } = scene;
  const { t } = words;
  const { downloads } = actions;
  const button = (name: 'rematch' | 'changeTable' | 'lobby', classes = '') =>
    actions[name]
      ? html`<button class=${classes} @click=${() => actions[name]?.()}>
          ${actions.labels?.[name] ?? t(name)}
        </button>`
      : nothing;
  const rows = projection.standings.map(({ seat, place, stack, outInHand }) => {
    const { player } = projection.seats[seat];
    const name = words.name(projection, seat);
    return html`<li class=${seat === projection.seat ? 'mine' : ''}>
      <b>${place}</b> ${portrait(scene.company ? player.name : name, scene.portraitOf(player), 'close')}
      <span>${name}</span>
      ${outInHand ? html`<small>${t('outInHand', { number: outInHand })}</small>` : html`<b>${words.chips(stack)}</b>`}
      ${scene.company?.renderNet(words, stack)}
    </li>`;
  });
  return html`<div class="side standings" part="end">
    <div class="verdict">
      <h2 tabindex="-1" data-first>${words.verdict(projection)}</h2>
      ${actions.review && html`<button data-review @click=${openReview}>${t('review.open')}</button>`}
    </div>
    <ol tabindex="0" aria-label=${t('standings')}>
      ${rows}
    </ol>
    <div class="afterwards">
      ${button('rematch', 'primary')} ${downloads && renderDownloads(menu, t('download'), downloads)}
      ${button('changeTable')} ${button('lobby')}
    </div>
  </div>`;
}
