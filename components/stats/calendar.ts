import { html, nothing, svg } from 'lit';
import { formatDate, formatList } from '../../src/runtime/formats.js';
import { DAY_MS, dayOf } from '../../src/runtime/streak.js';
import { icon } from '../shared/icon.js';
import { Reading, type StatsHost } from './view.js';

const WEEKS = 26;
const DAYS = WEEKS * 7;
/** Day 0 was a Thursday, and a column begins on Monday. */
const WEEKDAY_OF_DAY_0 = 3;
/** The fewest games of each shade. */
const SHADES = [0, 1, 2, 4];
/** In the picture's units, the distance from one day to the next. */
const PITCH = 10;

interface MarkedDays {
  /** By date, the titles of the games. */
  played: (date: string) => string[];
  hasDaily: (date: string) => boolean;
  /** Day numbers. */
  first: number;
  today: number;
}

/** Half a year of days, shaded by the games played on each. */
export class Calendar {
  #pagesBack = 0;
  readonly #host: StatsHost;
  readonly #reading: Reading;

  constructor(host: StatsHost) {
    this.#host = host;
    this.#reading = new Reading(host);
  }

  render({ played, hasDaily, first, today }: MarkedDays) {
    const { t } = this.#host.language;
    const latestStart = today - ((today + WEEKDAY_OF_DAY_0) % 7) + 7 - DAYS;
    const pages = Math.max(0, Math.ceil((latestStart - first) / DAYS));
    const page = Math.min(this.#pagesBack, pages);
    const start = latestStart - page * DAYS;
    const days = Array.from({ length: Math.min(DAYS, today - start + 1) }, (_, index) => {
      const date = dayOf(start + index);
      const corner = `M${Math.floor(index / 7) * PITCH} ${(index % 7) * PITCH}`;
      return { time: (start + index) * DAY_MS, date, corner, games: played(date), isDaily: hasDaily(date) };
    });
    type Day = (typeof days)[number];
    const active = days.filter(({ games, isDaily }) => games.length || isDaily);
    const range = formatDate(t, 'date', days[0].time, days.at(-1)!.time);
    const pointed: Day | undefined = days[this.#reading.pointed ?? -1];
    const gamesOf = ({ games }: Day) => formatList(t, games) || t('noGames');
    const pathOf = (days: Day[], shape: string) => days.map(({ corner }) => corner + shape).join('');
    const renderShade = (_: number, shade: number) => {
      const shaded = days.filter(
        ({ games }) => SHADES.findLastIndex((least) => games.length >= least) === shade,
      );
      return svg`<path class="day shade-${shade}" d=${pathOf(shaded, 'm2.5 2.5h5v5h-5z')} />`;
    };
    const renderMonth = ({ time, date }: Day, index: number) =>
      date.endsWith('-01') && index < DAYS - 14
        ? html`<span .style="left:${(Math.floor(index / 7) / WEEKS) * 100}%"
            >${formatDate(t, 'month', time)}</span
          >`
        : nothing;
    const renderTurn = (key: string, path: string, to: number) => {
      const turn = () => {
        this.#pagesBack = Math.max(0, Math.min(to, pages));
        this.#host.requestUpdate();
      };
      return html`<button
        class="quiet"
        aria-label=${t(key)}
        aria-disabled=${to < 0 || to > pages}
        @click=${turn}
      >
        ${icon(path)}
      </button>`;
    };
    const follow = this.#reading.follow((x, y) => Math.floor(x * WEEKS) * 7 + Math.min(6, Math.floor(y * 7)));
    return html`<section part="calendar" class="box calendar">
      <header>
        <h3>${t('calendar')}</h3>
        ${pages ? [renderTurn('earlier', 'm14 6-6 6 6 6', page + 1), renderTurn('later', 'm10 6 6 6-6 6', page - 1)] : nothing}
      </header>
      <p class="caption">
        ${pointed ? `${formatDate(t, 'date', pointed.time)} · ${gamesOf(pointed)}` : range}
      </p>
      <div class="months" aria-hidden="true">${days.map(renderMonth)}</div>
      <svg
        role="img"
        aria-label=${t('calendarText', { range, days: active.length })}
        viewBox="0 0 ${WEEKS * PITCH} ${7 * PITCH}"
        @pointerdown=${follow}
        @pointermove=${follow}
        @pointerleave=${follow}
      >
        ${SHADES.map(renderShade)}
        <path
          class="daily"
          d=${pathOf(
            days.filter(({ isDaily }) => isDaily),
            'm5 5h.01',
          )}
        />
        <path class="ring" d=${pathOf(pointed ? [pointed] : page ? [] : days.slice(-1), 'm.5 .5h9v9h-9z')} />
      </svg>
      <p class="key" aria-hidden="true"><i></i>${t('dailyDone')}</p>
      ${this.#reading.renderTable(t('calendar'), ['day', 'games', 'dailyDone'], () =>
        active
          .toReversed()
          .map((day) => [formatDate(t, 'date', day.time), gamesOf(day), t(day.isDaily ? 'yes' : 'no')]),
      )}
    </section>`;
  }
}
