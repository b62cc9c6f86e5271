// What the end screen adds to the bare result: how it compares, and a way to tell others of it.
import { css, html, nothing } from 'lit';
import { formatExactTime, formatNumber, formatTime } from '../../src/runtime/formats.js';
import { rankedRounds } from '../../src/runtime/history.js';
import type { Runner } from '../../src/runtime/runner.js';
import { standingOf, type Standing } from '../../src/runtime/standing.js';
import { DONE_ICON } from '../shared/icon.js';
import { share, type Shared } from '../shared/share.js';
import { textButton, type FrameView } from './frame-view.js';
import { formatBest } from './hud.js';

type Result = NonNullable<Runner['result']>;

export const SHARE_ICON = 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8';

/** Worked out once, since another copy of the game may finish a round while this one's end is on show. */
const standings = new WeakMap<Result, Standing | undefined>();
const sharings = new WeakMap<Result, Shared>();

const isAgainstTheClock = ({ module }: Runner) => module.rankedByTime || (module.timed && !module.realTime);

/** The figure that the round is ranked by. A race against the clock that was lost has none, and says how far it got. */
export function describeResult({ t }: FrameView, { module, session }: Runner, { outcome }: Result): string {
  if (!module.rankedByTime) return `${t('score')} ${formatNumber(t, session.score)}`;
  return outcome === 'won' ? `${t('time')} ${formatExactTime(t, session.timeMs)}` : (session.summary ?? '');
}

function compare(runner: Runner): Standing | undefined {
  const { setup, session, scores, module } = runner;
  const rounds = rankedRounds(setup.store, scores.recordId, session.options?.difficulty);
  const measure = module.hasOpponent ? 'wins' : isAgainstTheClock(runner) ? 'time' : 'score';
  return standingOf(rounds, scores.board.record, measure);
}

/** A round that had help is not measured against those that had none. */
function describeStanding({ t }: FrameView, runner: Runner, result: Result): string {
  if (runner.module.oneRound) return '';
  if (runner.session.unranked) return runner.best ? t('end.bestStands', { best: formatBest(t, runner) }) : '';
  if (!standings.has(result)) standings.set(result, compare(runner));
  const { key, count = 0, of = 0, gap = 0 } = standings.get(result) ?? {};
  const time = runner.module.rankedByTime ? formatExactTime(t, gap) : formatTime(Math.max(gap, 1000));
  return key ? t(`end.${key}`, { count, of, gap, time }) : '';
}

export function renderStanding(view: FrameView, runner: Runner, result: Result) {
  const standing = describeStanding(view, runner, result);
  return standing ? html`<span class="standing">${standing}</span>` : nothing;
}

/** It tells nothing of the position, and has no address, since the page's own may be private. */
function describeRound(view: FrameView, runner: Runner, result: Result): string {
  const { t, title } = view;
  const { outcome, isBest } = result;
  const { session, module, dailyDate } = runner;
  const { score, timeMs, options, unranked } = session;
  const hasLevel = (module.difficulties?.length ?? 0) > 1 && !options?.puzzle;
  const facts = [
    title,
    module.mode && t(`mode.${module.mode}`),
    module.levels?.oneARound && t('toLevel', { level: `${options?.level}` }),
    dailyDate,
    hasLevel && t(`difficulty.${options?.difficulty}`),
    outcome === 'won' ? t('end.won') : (outcome === 'drawn' || !score) && t(outcome),
    outcome === 'won' && module.timed && !module.rankedByTime && formatTime(timeMs),
    score && describeResult(view, runner, result),
    unranked ? t('unranked') : isBest && t('newBest'),
  ];
  return (session.hud?.score === null ? [title, session.message] : facts).filter(Boolean).join(' · ');
}

export function renderShareButton(view: FrameView, runner: Runner, result: Result) {
  const send = async () => {
    const shared = await share(view.element, describeRound(view, runner, result));
    sharings.set(result, shared);
    view.update();
    if (shared === 'cancelled') return;
    view.announce(view.t(`end.${shared}`));
    await view.element.updateComplete;
    view.element.shadowRoot!.querySelector<HTMLElement>('.shared input')?.focus({ preventScroll: true });
  };
  const isShared = /sent|copied/.test(sharings.get(result) ?? '');
  return textButton(view, 'end.share', send, { path: isShared ? DONE_ICON : SHARE_ICON });
}

/** What came of pressing Share. Where the browser refuses, the text is there to be copied by hand. */
export function renderShared(view: FrameView, runner: Runner, result: Result) {
  const shared = sharings.get(result);
  if (!shared || shared === 'cancelled') return nothing;
  const note = view.t(`end.${shared}`);
  if (shared !== 'refused') return html`<p class="shared">${note}</p>`;
  const select = ({ target }: { target: HTMLInputElement }) => target.select();
  return html`<label class="shared">
    ${note}<input readonly .value=${describeRound(view, runner, result)} @focus=${select} />
  </label>`;
}

export const endNoteStyles = css`
  /* One line: the standing drops out where the game's own words leave it no room. */
  .summary .details:has(.standing) {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    column-gap: 10px;
    max-height: 1lh;
    overflow: hidden;
  }
  .details:has(.standing) > * {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .standing {
    color: var(--text);
  }
  .column .details:has(.standing) {
    display: grid;
    max-height: none;
  }
  .column .details:has(.standing) > * {
    white-space: normal;
  }
  /* A slim banner has two short lines. The standing takes the place of the best, if it fits. */
  .slim .summary .details:has(.standing) {
    column-gap: 0;
  }
  .slim .details:has(.standing)::before {
    content: '';
    height: 1lh;
  }
  .slim:not(.roomy:has(.best)) .summary .details,
  .slim.roomy:has(.standing) .best,
  .slim .details > :not(.standing) {
    display: none;
  }
  .banner .summary:has(.shared) .details,
  .slim.terse .summary:has(.shared) > p:not(.shared),
  .banner:not(.column) .summary:has(input) > :not(.shared) {
    display: none;
  }
  .summary .shared {
    width: 100%;
    font-size: 12px;
    font-weight: 600;
    color: var(--text);
  }
  .summary label.shared {
    display: grid;
    overflow: hidden;
    font-size: 11px;
    white-space: nowrap;
  }
  .summary:has(input) {
    flex: auto;
    width: 100%;
  }
  .stack .summary:has(input) {
    flex: none;
  }
  .shared input {
    width: 100%;
    min-width: 0;
    padding: 0 4px;
    border: 1px solid var(--line);
    border-radius: 4px;
    outline-offset: -1px;
    font: inherit;
    font-weight: 400;
    color: inherit;
    background: var(--cell);
  }
`;
