import { html, nothing } from 'lit';
import { formatDate } from '../../../src/runtime/formats.js';
import { dayNumberOf } from '../../../src/runtime/streak.js';
import { findIn } from '../panel.js';
import { modeNameOf } from '../picker.js';
import { renderSection, renderShortCut, type HomeView } from './home-view.js';
import type { Unfinished } from './unfinished.js';

const PLAY_ICON = 'M9 6v12l9-6z';
const SHOWN_AT_FIRST = 4;

/** The unfinished rounds, each one press from play. */
export class Continue {
  showsAll = false;
  readonly #view: HomeView;

  constructor(view: HomeView) {
    this.#view = view;
  }

  render(rounds: Unfinished[], today: string): unknown {
    if (!rounds.length) return nothing;
    const { t } = this.#view.language;
    const shown = this.showsAll ? rounds : rounds.slice(0, SHOWN_AT_FIRST);
    const count = rounds.length - shown.length;
    const rest = html`<button class="rest" @click=${this.#showAll}>${t('home.showRest', { count })}</button>`;
    const rows = shown.map((round) => this.#renderRow(round, today));
    return renderSection(
      'continue',
      t('continue'),
      html`<div class="rows">${rows}${count ? rest : nothing}</div>`,
    );
  }

  #renderRow({ slot, card, attributes, day, difficulty, mode, score }: Unfinished, today: string) {
    const { t } = this.#view.language;
    const age =
      day && (['home.daily', 'home.yesterdays'][dayNumberOf(today) - dayNumberOf(day)] ?? 'home.dailyOf');
    const daily = age && t(age, { date: formatDate(t, 'day', Date.parse(day)) });
    // Some modes have no difficulty to choose, and their rounds are all `normal`.
    const isUsual = mode && difficulty === 'normal';
    const kind = daily ?? (isUsual ? '' : t(`difficulty.${difficulty}`, {}, ''));
    const note = [modeNameOf(card, this.#view.language, mode), kind, score && t('home.score', { score })]
      .filter(Boolean)
      .join(' · ');
    const round = { name: slot, attributes, isDaily: !!day, resumes: true };
    return renderShortCut(this.#view, card, { ...round, note, mark: PLAY_ICON });
  }

  readonly #showAll = async (): Promise<void> => {
    const { panel } = this.#view;
    this.showsAll = true;
    panel.requestUpdate();
    await panel.updateComplete;
    findIn(panel, `.rows .round:nth-child(${SHOWN_AT_FIRST + 1})`)?.focus();
  };
}
