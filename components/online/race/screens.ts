// What a race shows: the strip or the rail beside the game, and the screens before and after the player's round.
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import { formatTime } from '../../../src/runtime/formats.js';
import { CLOSE_ICON, DONE_ICON, icon } from '../../shared/icon.js';
import { OWNER_ICON } from '../icons.js';
import type { Heat } from './heat.js';
import type { Grid, RaceLayout } from './layout.js';
import { describeGap, describePlace, describeWinners, type Standing } from './standings.js';

export const LOW_SECONDS = 10;
/** In CSS pixels. A narrower board has an initial over it. */
const NAMED_FROM_WIDTH = 76;

/** One moment of a heat. A new one is made whenever something that shows has changed. */
export interface Moment {
  heat: Heat;
  standings: Standing[];
  secondsLeft: number;
}

const seatOf = ({ seat }: Standing) => seat;

const lookOf = ({ isOwn, isAway, result }: Standing) =>
  `${isOwn ? 'own' : ''} ${result ? 'over' : isAway ? 'away' : ''}`;

const renderBadge = ({ initial }: Standing) => html`<i class="badge" aria-hidden="true">${initial}</i>`;

function renderClock({ heat, secondsLeft }: Moment) {
  const { t } = heat.visit.host;
  const { heat: number, bestOf } = heat.visit.view.table;
  return html`<p class="clock ${secondsLeft <= LOW_SECONDS ? 'low' : ''}">
    <small
      >${bestOf > 1 ? t('room.race.heatShort', { heat: number, count: bestOf }) : t('room.race.left')}</small
    >
    <b role="timer" aria-label=${t('room.race.left')}>${formatTime(1000 * secondsLeft)}</b>
  </p>`;
}

function renderOwnPlace({ heat, standings }: Moment) {
  const own = standings.find(({ isOwn }) => isOwn);
  if (!own) return nothing;
  return html`<p class="own-place ${own.place === 1 ? 'first' : ''}">
    <small>${heat.visit.host.t('room.race.place')}</small><b>${own.place}<span>/${standings.length}</span></b>
  </p>`;
}

const renderLine = (standing: Standing) =>
  html`<span class="rank">${standing.place}</span>${renderBadge(standing)}<b>${standing.name}</b>
    ${standing.result?.outcome ? icon(standing.result.outcome === 'lost' ? CLOSE_ICON : DONE_ICON) : nothing}
    <strong>${standing.figure}</strong>`;

const lengthsOf = ({ hue, share }: Standing) => `--hue:var(--${hue});--share:${share.toFixed(2)}`;

const renderRows = (standings: Standing[]) =>
  html`<ol class="racers">
    ${repeat(
      standings,
      seatOf,
      (one) => html`<li class="line ${lookOf(one)}" .style=${lengthsOf(one)}>${renderLine(one)}</li>`,
    )}
  </ol>`;

/** In the order of their seats, so that no board jumps about. */
export function renderBoards({ rivals }: Heat, standings: Standing[], { columns, width, height }: Grid) {
  const renderBoard = (standing: Standing) =>
    html`<li class=${lookOf(standing)} .style="--hue:var(--${standing.hue})">
      <p class="line">${renderLine(standing)}</p>
      ${rivals.boardOf(standing.seat)}
    </li>`;
  const bySeat = standings.toSorted((one, other) => one.seat - other.seat);
  const lengths = `--columns:${columns};--width:${width}px;--height:${height}px`;
  return html`<ul class="rival-boards ${width < NAMED_FROM_WIDTH ? 'tiny' : 'named'}" .style=${lengths}>
    ${repeat(bySeat, seatOf, renderBoard)}
  </ul>`;
}

export function renderStrip(moment: Moment, { width, boards }: RaceLayout) {
  const { heat, standings } = moment;
  const rivals = standings.filter(({ isOwn }) => !isOwn);
  const gap = html`<p class="gap">${describeGap(heat.visit, standings)}</p>`;
  if (width) {
    return html`<div class="race rail">
      <div class="head">${renderClock(moment)}${renderOwnPlace(moment)}</div>
      ${gap}${boards ? renderBoards(heat, rivals, boards) : renderRows(standings)}
    </div>`;
  }
  const runners = standings
    .toSorted((one, other) => one.seat - other.seat)
    .map((one) => html`<span class=${lookOf(one)} .style=${lengthsOf(one)}>${renderBadge(one)}</span>`);
  return html`<div class="race">
    <div class="head">
      ${renderClock(moment)}
      <div class="course">
        ${gap}
        <p class="lane">${runners}</p>
      </div>
      ${renderOwnPlace(moment)}
    </div>
    ${boards ? renderBoards(heat, rivals, boards) : nothing}
  </div>`;
}

export function renderCountdown({ heat: { visit, game } }: Moment, count: number) {
  const { t } = visit.host;
  const { heat, bestOf } = visit.view.table;
  return html`<div class="race-screen starting">
    <b>${bestOf > 1 ? t('room.race.heat', { heat, count: bestOf }) : t('room.race.getReady')}</b>
    ${keyed(count, html`<strong>${count}</strong>`)}
    <p>${t(game.mode ? `${game.mode}.goal` : 'goal', {}, '')}</p>
  </div>`;
}

function renderWins({ heat: { visit } }: Moment, { seat }: Standing) {
  const { bestOf, wins } = visit.view.table;
  if (bestOf === 1) return nothing;
  const label = visit.host.t('room.race.wins', { count: wins[seat] });
  const pips = Array.from(
    { length: (bestOf + 1) / 2 },
    (_, won) => html`<i class=${won < wins[seat] ? 'won' : ''}></i>`,
  );
  return html`<span class="pips" role="img" aria-label=${label} title=${label}>${pips}</span>`;
}

/** With `isFinal`, the heat is over. Otherwise some are still playing. */
export function renderStandings(moment: Moment, isFinal: boolean) {
  const { heat, standings } = moment;
  const { visit } = heat;
  const { t } = visit.host;
  const { phase, winners, bestOf, heat: number } = visit.view.table;
  const renderRow = (standing: Standing) => {
    const isWinner = isFinal && (phase === 'over' ? winners.includes(standing.seat) : standing.place === 1);
    return html`<li
      class="line ${standing.isOwn ? 'own' : ''} ${isWinner ? 'winner' : ''}"
      .style=${lengthsOf(standing)}
    >
      <span class="rank">${standing.place}</span>${renderBadge(standing)}
      <p>
        <b>${standing.name}${isWinner ? icon(OWNER_ICON) : nothing}</b>
        <small>${describePlace(visit, standing, standings)}</small>
      </p>
      ${renderWins(moment, standing)}<strong>${standing.figure}</strong>
    </li>`;
  };
  return html`<div class="race-screen results ${standings.length > 4 ? 'many' : ''}">
    <section tabindex="0" aria-label=${t('room.race.standings')}>
      <h2>${isFinal ? describeWinners(visit, standings) : t('room.race.standings')}</h2>
      ${bestOf > 1 ? html`<p class="gap">${t('room.race.heat', { heat: number, count: bestOf })}</p>` : nothing}
      <ol class="racers">
        ${repeat(standings, seatOf, renderRow)}
      </ol>
    </section>
  </div>`;
}
