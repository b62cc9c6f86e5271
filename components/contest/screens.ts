// What a contest adds to the frame: its strip, its parts of the three screens, and the question of a name.
import { css, html, nothing } from 'lit';
import { explain } from '../../src/core/faults.js';
import type { ContestResult } from '../../src/online/contest-protocol.js';
import { formatExactTime, formatNumber, formatPercent, formatTime } from '../../src/runtime/formats.js';
import type { Translate } from '../../src/runtime/language.js';
import type { AddOnHost, ScreenParts } from '../game/add-on.js';
import { textButton } from '../game/frame-view.js';
import { RESTART_ICON } from '../game/hud.js';
import { card } from '../game/overlay.js';
import { renderNameField } from '../online/name-field.js';
import { isPassing } from '../online/player.js';
import type { Entrant } from './entrant.js';
import type { RankedRound } from './ranked-round.js';

/** In CSS pixels. */
export const STRIP_HEIGHT = 32;

const describeRank = (t: Translate, { rank = 0, total = 0 }: ContestResult) =>
  t('contest.rank', { rank, total });

const describeShare = (t: Translate, { total, percentile = 0 }: ContestResult) =>
  t(total === 1 ? 'contest.first' : 'contest.percentile', { percentile: formatPercent(t, percentile / 100) });

export const describeResult = (t: Translate, result: ContestResult): string =>
  result.ranked
    ? `${describeRank(t, result)} · ${describeShare(t, result)}`
    : t(`online.unranked.${result.reason}`);

/** Why there is no ranked round to be had, unless that is because it has been had. */
function describeObstacle(t: Translate, { problem, standing }: Entrant): string | undefined {
  if (problem) return isPassing(problem) ? t('contest.unreachable') : explain(problem, t);
  return standing === null ? t('contest.none') : undefined;
}

/** What a pause is costing. `count` is its number in this attempt. */
export function describePause(
  t: Translate,
  { attempt, round, pauseLeftMs }: RankedRound,
  count: number,
): string {
  if (!round.engine.tick) return t('contest.clockRuns');
  const values = { count, most: attempt.pauses.count, time: formatTime(pauseLeftMs) };
  return t(pauseLeftMs && count <= values.most ? 'contest.pauseLeft' : 'contest.pausesSpent', values);
}

/** The server's word on the round, or why there is none yet. */
export function describeVerdict(t: Translate, { problem }: Entrant, { attempt, round }: RankedRound): string {
  if (attempt.result) return describeResult(t, attempt.result);
  if (attempt.problem) return t('contest.refused', { cause: explain(attempt.problem, t) });
  if (round.outcome) return t(problem ? 'contest.unsent' : 'contest.checking');
  return problem ? t('contest.offline') : '';
}

function describeStage(t: Translate, entrant: Entrant): string {
  const { stage, standing, refusal } = entrant;
  if (stage.name === 'ranked') return describeVerdict(t, entrant, stage.ranked) || t('contest.underWay');
  const obstacle = refusal ? explain(refusal, t) : describeObstacle(t, entrant);
  if (stage.name === 'gate')
    return obstacle ?? t(standing?.status === 'under-way' ? 'contest.begun' : 'contest.oneAttempt');
  const { result } = standing ?? {};
  if (!result) return obstacle ?? t('contest.notCounted');
  return t('contest.yours', { result: result.ranked ? describeRank(t, result) : describeResult(t, result) });
}

const strip = (t: Translate, badge: string, text: string, pause?: string | false) =>
  html`<div class="contest ${badge}">
    <b>${t(`contest.badge.${badge}`)}</b>
    ${pause ? html`<p class="pause" title=${pause}>${pause}</p>` : nothing}
    <p title=${text}>${text}</p>
  </div>`;

export function renderStrip(host: AddOnHost, entrant: Entrant | undefined, pauses: number) {
  if (!entrant) return host.runner && strip(host.t, 'practice', host.t('contest.none'));
  const { stage, ranked, mayEnter } = entrant;
  const isVoid = ranked?.attempt.problem || ranked?.attempt.result?.ranked === false;
  const gate = mayEnter ? 'daily' : 'practice';
  const badge = { gate, ranked: isVoid ? 'unranked' : 'ranked', practice: 'practice' }[stage.name];
  const { t, status, runner } = host;
  const isPaused = !!ranked && status === 'paused' && !runner?.playback && !ranked.attempt.result;
  return strip(t, badge, describeStage(t, entrant), isPaused && describePause(t, ranked, pauses));
}

export function amendGate(host: AddOnHost, entrant: Entrant, parts: ScreenParts): ScreenParts {
  const { t, runner } = host;
  const { stage, standing, refusal } = entrant;
  const practise = () => entrant.practise(true);
  const obstacle = describeObstacle(t, entrant);
  if (obstacle) {
    const content = [html`<p class="terms remark" role="status">${obstacle}</p>`, ...parts.content];
    return { content, buttons: [textButton(host, 'contest.playUnranked', practise, { rank: 'start' })] };
  }
  const hasBegun = standing?.status === 'under-way';
  const { step, wasOvertaken } = stage.name === 'gate' ? stage : {};
  const heading = wasOvertaken ? 'online.error.overtaken' : hasBegun ? 'contest.begun' : 'contest.oneAttempt';
  const rules = t(runner?.module.realTime ? 'contest.realTimeRules' : 'contest.boardRules');
  const start = step ? 'contest.starting' : hasBegun ? 'contest.continue' : 'contest.start';
  const terms = html`<p class="terms remark" role="status">
    <b>${t(heading)}</b> ${refusal ? explain(refusal, t) : rules}
  </p>`;
  return {
    content: [terms, ...parts.content],
    buttons: [
      textButton(host, start, () => entrant.enter(), { rank: 'start' }),
      // The clock of an attempt that has begun would run meanwhile.
      hasBegun && !step && !refusal ? nothing : textButton(host, 'contest.practise', practise),
    ],
  };
}

export function amendEnd(
  host: AddOnHost,
  entrant: Entrant,
  ranked: RankedRound,
  parts: ScreenParts,
): ScreenParts {
  const { t, runner } = host;
  const { result } = ranked.attempt;
  const outcome = t(ranked.round.outcome!);
  const { score, timeMs } = result?.ranked ? result : runner!.session;
  const isTimed = ranked.round.engine.rankedByTime && ranked.round.outcome === 'won';
  const figure = isTimed
    ? `${t('time')} ${formatExactTime(t, timeMs)}`
    : `${t('score')} ${formatNumber(t, score)}`;
  const record = runner?.result?.isBest ? html` · <span class="record">${t('newBest')}</span>` : nothing;
  const summary = html`<b>${result?.ranked ? describeRank(t, result) : outcome}</b>
    <p>${figure}${record}</p>
    <p class="details">
      ${result?.ranked ? describeShare(t, result) : describeVerdict(t, entrant, ranked)}
    </p>`;
  const practise = textButton(host, 'contest.practise', () => entrant.practise(true), {
    rank: 'primary',
    path: RESTART_ICON,
  });
  return { ...parts, content: [summary], buttons: [practise, ...parts.buttons] };
}

/** Its role keeps what is typed from the game. */
export function renderNaming(host: AddOnHost, entrant: Entrant) {
  const { t } = host;
  const submit = (event: SubmitEvent & { target: HTMLFormElement }) => {
    event.preventDefault();
    void entrant.enter(event.target);
    host.focus({ preventScroll: true });
  };
  const cancel = () => {
    host.focus({ preventScroll: true });
    entrant.toGate();
  };
  const onKey = (event: KeyboardEvent) => {
    if (event.key !== 'Escape' || event.isComposing) return;
    event.preventDefault();
    event.stopPropagation();
    cancel();
  };
  const content = [
    renderNameField(t, entrant.player),
    entrant.refusal ? html`<p class="remark bad" role="alert">${explain(entrant.refusal, t)}</p>` : nothing,
  ];
  const buttons = html`<button part="button start" class="primary">${t('contest.start')}</button>
    <button part="button" type="button" @click=${cancel}>${t('contest.notYet')}</button>`;
  return html`<form part="overlay" class="overlay sheet naming" @submit=${submit} @keydown=${onKey}>
    <div role="dialog" aria-label=${t('contest.whoAreYou')}>
      ${card(t('contest.whoAreYou'), content, buttons)}
    </div>
  </form>`;
}

export const contestStyles = css`
  .contest {
    display: flex;
    align-items: center;
    gap: 8px;
    height: ${STRIP_HEIGHT - 2}px;
    padding: 0 8px 0 5px;
    border-radius: calc(var(--radius) * 0.6);
    font-size: 12px;
    line-height: 14px;
    font-variant-numeric: tabular-nums;
    background: color-mix(in srgb, var(--accent) 14%, var(--surface));
    contain: strict;
  }
  .contest > b {
    flex: none;
    padding: 2px 7px;
    border: 1px solid transparent;
    border-radius: calc(var(--radius) * 0.45);
    color: var(--on-accent);
    background: var(--accent);
  }
  .contest:is(.practice, .unranked) {
    background: color-mix(in srgb, var(--text) 6%, var(--surface));
  }
  .contest:is(.practice, .unranked) > b {
    border: 1px dashed var(--muted);
    color: inherit;
    background: none;
  }
  .contest > p {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    overflow: hidden;
  }
  /* The strip says what a pause costs only where the card has no room for that. */
  .frame:has(.pause-cost) .contest > .pause,
  .frame:not(:has(.pause-cost)) .contest > .pause + p {
    display: none;
  }
  /* Nobody should study the stand-in, as if it were today's round. */
  .frame:has(.contest.daily) .stage {
    filter: blur(7px);
  }
  /* A click that only means to focus the game must not spend the attempt. */
  .frame:has(.contest.daily) .room > :is(.stage, .overlay),
  .frame:has(.contest.daily) .stage * {
    pointer-events: none;
  }
  .room .card {
    pointer-events: auto;
  }
  .naming {
    cursor: auto;
  }
  .frame:has(.naming) .room .card {
    opacity: 0;
  }
  .naming > div {
    display: flex;
    justify-content: center;
    width: 100%;
    max-height: 100%;
  }
  .naming .card {
    width: 350px;
  }
`;
