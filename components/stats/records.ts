import { html, nothing } from 'lit';
import type { Difficulty } from '../../src/core/engine.js';
import { storageId } from '../../src/core/registry.js';
import { formatExactTime, formatNumber, formatTime } from '../../src/runtime/formats.js';
import { bestReplayOf, type PastRound } from '../../src/runtime/history.js';
import type { Translate } from '../../src/runtime/language.js';
import type { ScoreRecord, Scores } from '../../src/runtime/scores.js';
import type { Card } from '../panel/offered.js';
import { gameIcon, hueOf } from '../panel/picker.js';
import { icon } from '../shared/icon.js';
import { storeOf } from '../shared/themed-element.js';
import { Chart } from './chart.js';
import type { StatsHost } from './view.js';

const LEVELS: Difficulty[] = ['easy', 'normal', 'hard', 'expert'];

/** A game, or one of its modes. */
export interface PlayedGame {
  /** Its `recordId`. */
  id: string;
  card: Card;
  title: string;
  isRankedByTime: boolean;
  scores: Scores[string];
  /** Newest first. */
  rounds(): PastRound[];
}

export type Watch = (game: PlayedGame, unpack: () => Promise<unknown>) => void;

export const roundsBegun = ({ scores }: PlayedGame): number =>
  Object.values(scores).reduce((sum, { played }) => sum + played, 0);

function formatBest(t: Translate, { isRankedByTime }: PlayedGame, records: ScoreRecord[]): string {
  if (!isRankedByTime) return formatNumber(t, Math.max(0, ...records.map(({ best }) => best)));
  const times = records.flatMap(({ bestTimeMs }) => bestTimeMs ?? []);
  return times.length ? formatExactTime(t, Math.min(...times)) : '–';
}

/** A line for each game, of which one at a time opens to its levels and its chart. */
export class Records {
  /** A game's id, or null once all are closed. Until then the first is open. */
  #open?: string | null;
  #level?: Difficulty;
  readonly #host: StatsHost;
  readonly #watch: Watch;
  readonly #chart: Chart;

  constructor(host: StatsHost, watch: Watch) {
    this.#host = host;
    this.#watch = watch;
    this.#chart = new Chart(host);
  }

  render(games: PlayedGame[]) {
    const open = this.#open === undefined ? games[0]?.id : this.#open;
    return html`<section class="records">
      <h3>${this.#host.language.t('records')}</h3>
      ${games.map((game) => this.#renderGame(game, game.id === open))}
    </section>`;
  }

  #choose(open: string | null, level?: Difficulty): void {
    this.#open = open;
    this.#level = level;
    this.#host.requestUpdate();
  }

  #renderGame(game: PlayedGame, isOpen: boolean) {
    const { t } = this.#host.language;
    const { card, title, scores } = game;
    const best = formatBest(t, game, Object.values(scores));
    const count = roundsBegun(game);
    const toggle = async ({ currentTarget }: Event & { currentTarget: Element }) => {
      this.#choose(isOpen ? null : game.id);
      await this.#host.updateComplete;
      // A game that closed above it has moved it.
      currentTarget.parentElement?.scrollIntoView({ block: 'nearest' });
    };
    return html`<div part="record" class="record" data-game=${card.id} .style=${hueOf(card)}>
      <button class="head" aria-expanded=${isOpen} @click=${toggle}>
        <span class="icon">${gameIcon(card)}</span>
        <span class="name"><b>${title}</b><small>${t('rounds', { count })}</small></span>
        <span class="best"><small>${t('best')}</small><b>${best}</b></span>
        ${icon('m6 9 6 6 6-6')}
      </button>
      ${isOpen ? this.#renderDetail(game) : nothing}
    </div>`;
  }

  #renderDetail(game: PlayedGame) {
    const { t } = this.#host.language;
    const { card, title, scores, isRankedByTime } = game;
    // A round that was lost early has a short time, but no result.
    const rounds = game.rounds().filter(({ outcome }) => !isRankedByTime || outcome === 'won');
    const nameOf = (level: Difficulty) =>
      t(`${storageId(card)}.difficulty.${level}`, {}, t(`difficulty.${level}`));
    const charted = LEVELS.filter((level) => rounds.some(({ difficulty }) => difficulty === level));
    const shown = charted.find((level) => level === this.#level) ?? rounds[0]?.difficulty;
    // Some games cannot be won, and a row of noughts would only look like failure.
    const hasWins = Object.values(scores).some(({ won }) => won);
    const renderLevel = (level: Difficulty) => {
      const record = scores[level];
      return (
        record &&
        html`<tr>
          <th scope="row">${nameOf(level)}</th>
          <td>
            <b>${formatBest(t, game, [record])}</b>
            <small
              >${isRankedByTime || record.bestTimeMs === null ? nothing : formatTime(record.bestTimeMs)}</small
            >
          </td>
          <td>${hasWins ? this.#renderWins(record) : formatNumber(t, record.played)}</td>
          <td>${this.#renderWatch(game, level, nameOf(level))}</td>
        </tr>`
      );
    };
    const renderChoice = (level: Difficulty) =>
      html`<button aria-pressed=${level === shown} @click=${() => this.#choose(game.id, level)}>
        ${nameOf(level)}
      </button>`;
    return html`<div class="detail">
      <table class="levels" aria-label=${title}>
        <thead>
          <tr>
            ${['level', 'best', hasWins ? 'wins' : 'played'].map((key) => html`<th scope="col">${t(key)}</th>`)}
            <th scope="col"><span class="unseen">${t('replay')}</span></th>
          </tr>
        </thead>
        <tbody>
          ${LEVELS.map(renderLevel)}
        </tbody>
      </table>
      <header>
        <h4>${t(isRankedByTime ? 'timeChart' : 'chart')}</h4>
        ${charted.length > 1 ? html`<div class="choices" role="group" aria-label=${t('level')}>${charted.map(renderChoice)}</div>` : nothing}
      </header>
      ${
        shown
          ? this.#chart.render(
              `${title} · ${nameOf(shown)}`,
              rounds.filter(({ difficulty }) => difficulty === shown),
              isRankedByTime,
            )
          : html`<p class="caption">${t(isRankedByTime ? 'noTimeChart' : 'noChart')}</p>`
      }
    </div>`;
  }

  #renderWins({ won, played }: ScoreRecord) {
    return html`<span class="wins" .style="--share:${(100 * won) / Math.max(1, won, played)}%">
      ${this.#host.language.t('winsOf', { won, played })}
    </span>`;
  }

  #renderWatch(game: PlayedGame, level: Difficulty, levelName: string) {
    const { t } = this.#host.language;
    const unpack = bestReplayOf(storeOf(this.#host), game.id, level);
    const label = t('replayOf', { name: `${game.title} · ${levelName}` });
    return (
      unpack &&
      html`<button class="watch" aria-label=${label} title=${label} @click=${() => this.#watch(game, unpack)}>
        ${icon('M8 5v14l11-7z')}<span>${t('replay')}</span>
      </button>`
    );
  }
}
