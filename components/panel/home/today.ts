import { html, nothing } from 'lit';
import type { Days } from '../../../src/runtime/history.js';
import { readRounds } from '../../../src/runtime/history.js';
import type { Translate } from '../../../src/runtime/language.js';
import { DAY_MS, dayNumberOf, dayOf, streakOf } from '../../../src/runtime/streak.js';
import { DONE_ICON, FLAME_ICON, icon } from '../../shared/icon.js';
import { storeOf } from '../../shared/themed-element.js';
import type { Card } from '../offered.js';
import { DAILY_ROUND, dailyGames, isTodaysRound } from './dailies.js';
import { renderShortCut, type HomeView } from './home-view.js';
import type { Unfinished } from './unfinished.js';

export const MINUTE_MS = 60_000;
const DAYS_AGO = [6, 5, 4, 3, 2, 1, 0];

interface Progress {
  today: string;
  /** By day, the games whose daily round was finished. */
  dailies: Days;
  unfinished: Unfinished[];
}

const isDone = ({ id }: Card, { today, dailies }: Progress) => dailies.gamesOn(today).includes(id);

function timeLeft(t: Translate): string {
  const left = Math.ceil((DAY_MS - (Date.now() % DAY_MS)) / MINUTE_MS);
  const [hours, minutes] = [Math.floor(left / 60), left % 60];
  return t(hours ? 'home.nextInHours' : 'home.nextInMinutes', { hours, minutes });
}

function renderStreak(t: Translate, days: number, { today, dailies }: Progress) {
  const isFinished = (daysAgo: number) => dailies.has(dayOf(dayNumberOf(today) - daysAgo));
  return html`<p class="streak ${isFinished(0) ? 'lit' : ''}">
    <span class="week" aria-hidden="true">
      ${DAYS_AGO.map((daysAgo) => html`<i class=${isFinished(daysAgo) ? 'finished' : nothing}></i>`)}
    </span>
    ${icon(FLAME_ICON)}${t('home.streak', { days })}
  </p>`;
}

function describeResult({ panel, language: { t } }: HomeView, { id }: Card, today: string): string {
  const rounds = readRounds(storeOf(panel), id).filter(({ dailyDate }) => dailyDate === today);
  const score = Math.max(0, ...rounds.map(({ score }) => score));
  return score ? `${t('home.done')} · ${score}` : t('home.done');
}

function renderTile(view: HomeView, card: Card, progress: Progress) {
  const resumes = progress.unfinished.some((round) => round.card === card && isTodaysRound(round.attributes));
  const state = isDone(card, progress)
    ? { note: describeResult(view, card, progress.today), mark: DONE_ICON }
    : { note: view.language.t(resumes ? 'continue' : 'home.play') };
  const round = { name: `today ${card.id}`, attributes: DAILY_ROUND, isDaily: true, resumes };
  return renderShortCut(view, card, { ...round, ...state });
}

export function renderToday(view: HomeView, cards: Card[], progress: Progress) {
  const { t } = view.language;
  const { today, dailies } = progress;
  const games = dailyGames(cards, today);
  if (!games.length) return nothing;
  const streak = streakOf(dailies.numbers(), today).current;
  const done = games.filter((card) => isDone(card, progress)).length;
  const tally = t(done < games.length ? 'home.someDone' : 'home.allDone', { done, count: games.length });
  const cheer = dailies.has(today) ? tally : t(streak ? 'home.keepStreak' : 'home.startStreak');
  return html`<div part="today" class="today" role="group" aria-label=${t('home.today')}>
    <div class="line">
      <h3>${t('home.today')}</h3>
      ${streak ? renderStreak(t, streak, progress) : html`<small>${t('home.sameForAll')}</small>`}
    </div>
    <div class="tiles">${games.map((card) => renderTile(view, card, progress))}</div>
    <div class="line"><small>${cheer}</small> <small class="next">${timeLeft(t)}</small></div>
  </div>`;
}
