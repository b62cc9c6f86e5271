import { html, nothing } from 'lit';
import type { ContestStatus } from '../../../src/online/contest-protocol.js';
import { formatNumber } from '../../../src/runtime/formats.js';
import type { Days } from '../../../src/runtime/history.js';
import { readRounds } from '../../../src/runtime/history.js';
import type { Translate } from '../../../src/runtime/language.js';
import { DAY_MS, dayNumberOf, streakOf } from '../../../src/runtime/streak.js';
import type { TodayFeed } from '../../contest/following.js';
import { DONE_ICON, FLAME_ICON, icon } from '../../shared/icon.js';
import { storeOf } from '../../shared/themed-element.js';
import type { Card } from '../offered.js';
import { wordsOf } from '../picker.js';
import { DAILY_ROUND, dailyGames, isTodaysRound } from './dailies.js';
import { renderShortCut, type HomeView } from './home-view.js';
import type { Unfinished } from './unfinished.js';

export const MINUTE_MS = 60_000;
const DAYS_AGO = [6, 5, 4, 3, 2, 1, 0];
const PODIUM_ICON = 'M3 20v-8h6V5h6v10h6v5zM9 12v8m6-5v5';

interface Progress {
  today: string;
  /** By day, the games whose daily round was finished. */
  dailies: Days;
  unfinished: Unfinished[];
  /** With a server, whose word then goes before the device's. */
  contests?: TodayFeed;
}

interface Tile {
  card: Card;
  isDone: boolean;
  note: string;
  resumes?: boolean;
}

function timeLeft(t: Translate, contests?: TodayFeed): string {
  const ms = contests?.today ? contests.nextDayAt - performance.now() : DAY_MS - (Date.now() % DAY_MS);
  const left = Math.max(1, Math.ceil(ms / MINUTE_MS));
  const [hours, minutes] = [Math.floor(left / 60), left % 60];
  return t(hours ? 'home.nextInHours' : 'home.nextInMinutes', { hours, minutes });
}

function renderStreak(t: Translate, days: number, today: string, finished: Set<number>) {
  const isFinished = (daysAgo: number) => finished.has(dayNumberOf(today) - daysAgo);
  return html`<p class="streak ${isFinished(0) ? 'lit' : ''}">
    <span class="week" aria-hidden="true">
      ${DAYS_AGO.map((daysAgo) => html`<i class=${isFinished(daysAgo) ? 'finished' : nothing}></i>`)}
    </span>
    ${icon(FLAME_ICON)}${t('home.streak', { days })}
  </p>`;
}

function localTile({ panel, language: { t } }: HomeView, card: Card, progress: Progress): Tile {
  const { today, dailies, unfinished } = progress;
  const resumes = unfinished.some((round) => round.card === card && isTodaysRound(round.attributes));
  if (!dailies.gamesOn(today).includes(card.id))
    return { card, resumes, isDone: false, note: t(resumes ? 'continue' : 'home.play') };
  const rounds = readRounds(storeOf(panel), card.id).filter(({ dailyDate }) => dailyDate === today);
  const score = Math.max(0, ...rounds.map(({ score }) => score));
  return {
    card,
    resumes,
    isDone: true,
    note: score ? `${t('home.done')} · ${formatNumber(t, score)}` : t('home.done'),
  };
}

function contestTile(t: Translate, card: Card, { status, result }: Partial<ContestStatus> = {}): Tile {
  if (!result) return { card, isDone: false, note: t(status === 'under-way' ? 'continue' : 'home.play') };
  const { rank, total = 0 } = result;
  return { card, isDone: true, note: rank ? t('home.rank', { rank, total }) : t('home.unranked') };
}

function renderTile(view: HomeView, { card, isDone, note, resumes }: Tile) {
  const attributes = view.panel.server ? { contest: true } : DAILY_ROUND;
  const mark = isDone ? DONE_ICON : undefined;
  return renderShortCut(view, card, {
    name: `today ${card.id}`,
    attributes,
    isDaily: true,
    resumes,
    note,
    mark,
  });
}

function renderBoardButton(view: HomeView, card: Card) {
  const { t } = view.language;
  const name = `board ${card.id}`;
  return html`<button
    class="to-board"
    data-round=${name}
    aria-label=${t('home.boardOf', { title: wordsOf(card, view.language)[0] })}
    @click=${() => view.showBoard(card.id, name)}
  >
    ${icon(PODIUM_ICON)}${t('home.board')}
  </button>`;
}

export function renderToday(view: HomeView, cards: Card[], progress: Progress) {
  const { t } = view.language;
  const { server } = view.panel;
  const { dailies, contests } = progress;
  const today = contests?.today?.day ?? progress.today;
  const statuses = contests?.today?.contests.filter((status) => !!status) ?? [];
  const games = dailyGames(cards, today);
  if (!games.length) return nothing;
  const tiles = games.map((card) =>
    server
      ? contestTile(
          t,
          card,
          statuses.find(({ game }) => game === card.id),
        )
      : localTile(view, card, progress),
  );
  const finished = new Set([...dailies.numbers(), ...statuses.flatMap(({ days }) => days.map(dayNumberOf))]);
  const streak = streakOf(finished, today).current;
  const done = tiles.filter(({ isDone }) => isDone).length;
  const tally = t(done < games.length ? 'home.someDone' : 'home.allDone', { done, count: games.length });
  const cheer = finished.has(dayNumberOf(today)) ? tally : t(streak ? 'home.keepStreak' : 'home.startStreak');
  const terms = html`<small>${t(server ? 'home.oneAttempt' : 'home.sameForAll')}</small>`;
  return html`<div part="today" class="today" role="group" aria-label=${t('home.today')}>
    <div class="line">
      <h3>${t('home.today')}</h3>
      ${streak ? renderStreak(t, streak, today, finished) : terms}
    </div>
    <div class="tiles ${server ? 'contests' : ''}">
      ${tiles.map((tile) => [renderTile(view, tile), server ? renderBoardButton(view, tile.card) : nothing])}
    </div>
    <div class="line">
      <small>${contests?.problem ? t('home.offline') : cheer}</small>
      <small class="next">${timeLeft(t, contests)}</small>
    </div>
  </div>`;
}
