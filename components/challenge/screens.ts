// What the friend sees of a challenge: the strip, and its parts of the start and end screens.
import { css, html, nothing } from 'lit';
import { TICKS_PER_SECOND } from '../../src/core/engine.js';
import { formatExactTime, formatNumber, formatTime } from '../../src/runtime/formats.js';
import type { Translate } from '../../src/runtime/language.js';
import type { Runner } from '../../src/runtime/runner.js';
import { iconButton, type FrameView } from '../game/frame-view.js';
import { describePace, renderPaceBars, type Pace } from '../game/pace-line.js';
import { CLOSE_ICON } from '../shared/icon.js';
import type { Contender } from './contender.js';

/** In CSS pixels. A narrower strip would cut the score off the end of the invitation. */
const INVITATION_WIDTH = 340;

/** The time is given where it may decide: in a win. Where it alone decides, it is exact. */
export function describeResult(
  t: Translate,
  score: number,
  timeMs: number,
  hasWon: boolean,
  isRankedByTime?: boolean,
): string {
  const time = isRankedByTime ? formatExactTime(t, timeMs) : formatTime(timeMs);
  return formatNumber(t, score) + (hasWon ? `\u00a0(${time})` : '');
}

function valuesOf(t: Translate, { challenge: { replay, outcome }, name, isRankedByTime }: Contender) {
  const timeMs = (1000 * replay.ticks) / TICKS_PER_SECOND;
  return { name: name(), result: describeResult(t, replay.score, timeMs, outcome === 'won', isRankedByTime) };
}

/** What keeps the challenger's score from being taken as it stands, if anything. */
const doubtOf = ({ trust, challenge }: Contender) =>
  trust !== 'verified' ? trust : challenge.replay.assisted ? 'assisted' : undefined;

export function renderIntroduction({ t }: FrameView, contender: Contender): unknown[] {
  const doubt = doubtOf(contender);
  const values = valuesOf(t, contender);
  const hasWinner = doubt !== 'checking' && doubt !== 'refused';
  return [
    html`<div class="terms remark">
      <b class="challenger">${t('challenge.invitation', values)}</b>
      <p role="status">
        ${doubt ? t(`challenge.${doubt}.why`) : nothing} ${hasWinner ? t('challenge.rule') : nothing}
      </p>
    </div>`,
  ];
}

export function describeVerdict({ t }: FrameView, contender: Contender): string {
  const { trust } = contender;
  const verdict = ['theyWon', 'drawn', 'youWon'][contender.comparison + 1];
  const key = trust === 'checking' ? 'checking.why' : trust === 'refused' ? 'void' : verdict;
  return t(`challenge.${key}`, valuesOf(t, contender));
}

export function describeScores({ t }: FrameView, { session, result }: Runner, contender: Contender): string {
  const own = describeResult(
    t,
    session.score,
    session.timeMs,
    result?.outcome === 'won',
    contender.isRankedByTime,
  );
  return t('challenge.scores', { own, ...valuesOf(t, contender) });
}

export function renderVerdict(view: FrameView, runner: Runner, contender: Contender) {
  const { t } = view;
  const doubt = doubtOf(contender);
  return html`<b>${describeVerdict(view, contender)}</b>
    <p>${describeScores(view, runner, contender)}${doubt ? ` · ${t(`challenge.${doubt}`)}` : ''}</p>
    <p class="details">${t('challenge.rule')}</p>`;
}

function describeStanding({ t, runner, status, fit }: FrameView, contender: Contender, pace?: Pace): string {
  const values = valuesOf(t, contender);
  if (status === 'ready' && fit.layout.width >= INVITATION_WIDTH) return t('challenge.invitation', values);
  // On a course that scrolls by itself the two are level until one of them is out.
  const isNeckAndNeck = runner?.module.view?.distanceOf && !contender.hasFinished;
  if (!pace || isNeckAndNeck) return t('challenge.toBeat', values);
  const isOutrun = contender.hasFinished && pace.isPercent && pace.rival === pace.goal;
  return isOutrun ? t('challenge.finished', values) : describePace(t, pace);
}

export function renderStrip(view: FrameView, contender: Contender, leave: () => void) {
  const { status, runner } = view;
  const isUnderway = (status === 'playing' || status === 'paused') && !runner?.playback;
  const pace = isUnderway ? contender.pace : undefined;
  const doubt = doubtOf(contender);
  return html`<div class="pace">
    <p>${describeStanding(view, contender, pace)}</p>
    ${doubt ? html`<span class="doubt">${view.t(`challenge.${doubt}`)}</span>` : nothing}
    ${pace ? renderPaceBars(pace) : nothing} ${iconButton(view, 'challenge.leave', CLOSE_ICON, leave)}
  </div>`;
}

export const screenStyles = css`
  .doubt {
    padding: 1px 6px;
    border: 1px dashed var(--muted);
    border-radius: 9px;
    font-size: 11px;
  }
`;
