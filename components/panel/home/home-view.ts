import { html, nothing } from 'lit';
import { icon } from '../../shared/icon.js';
import type { Language } from '../../shared/language.js';
import type { Card } from '../offered.js';
import type { Choice, Panel } from '../panel.js';
import { gameIcon, hueOf, prepareOnRest, wordsOf } from '../picker.js';

/** What the list's sections may see and do. */
export interface HomeView {
  readonly panel: Panel;
  readonly language: Language;
  /** `by` names the control, which gets the focus again when the player comes back. */
  play(choice: Choice, by: string): void;
  showBoard(game: string, by: string): void;
}

interface ShortCut extends Omit<Choice, 'game' | 'label'> {
  name: string;
  isDaily?: boolean;
  note?: string;
  /** The path of an icon. */
  mark?: string;
}

export const renderSection = (part: string, heading: string, content: unknown) =>
  html`<div part=${part} role="group" aria-label=${heading}>
    <h3>${heading}</h3>
    ${content}
  </div>`;

/** A button that opens a game, or one round of it, from above the cards. */
export function renderShortCut(view: HomeView, card: Card, { name, isDaily, note, mark, ...how }: ShortCut) {
  const { language } = view;
  const title = () => wordsOf(card, language)[0];
  const label = isDaily ? () => language.t('home.dailyTitle', { title: title() }) : undefined;
  const prepare = prepareOnRest(view.panel, card);
  return html`<button
    part="round"
    class="round"
    data-round=${name}
    .style=${hueOf(card)}
    @pointerenter=${prepare}
    @focus=${prepare}
    @click=${() => view.play({ ...how, game: card.id, label }, name)}
  >
    <span class="icon">${gameIcon(card)}</span>
    <span class="words"><b>${title()}</b> <small>${note}</small></span>
    ${mark ? icon(mark) : nothing}
  </button>`;
}
