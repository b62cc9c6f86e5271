import { css, html, nothing } from 'lit';
import type { Replay } from '../../src/core/replay.js';
import { choicesOf } from '../../src/runtime/preferences.js';
import type { Runner } from '../../src/runtime/runner.js';
import type { SessionPrompt } from '../../src/runtime/session.js';
import { describeResult, renderShareButton, renderShared, renderStanding } from './end-notes.js';
import { textButton, type FrameView } from './frame-view.js';
import { formatBest, RESTART_ICON } from './hud.js';

const OPTIONS_ICON = 'M4 7h16M4 17h16M9 4v6m6 4v6';
const ONWARD_ICON = 'M4 12h15m-6-7 7 7-7 7';
const REPLAY_ICON = 'M3 5h18v14H3zm7 4v6l5-3z';
const REVIEW_ICON = 'M4 4v16h16M8 15l4-6 3 3 5-6';

/** Below these widths a banner is terse: its lesser buttons are icons, and its text is small. */
const TERSE_BELOW_WIDTH = { row: 0, column: 0, stack: 310, slim: 480, hud: 480 };

/** Roughly, in CSS pixels: a button with its words, and as an icon in a slim banner. */
const BUTTON_WIDTH = { worded: 90, icon: 30 };
/** From these widths four buttons keep their words, and each further one needs this much more. */
const WORDED_FROM_WIDTH = { row: 720, slim: 720, hud: 720, stack: 440, column: Infinity, further: 150 };
/** What a slim banner's summary needs: at the least, and to hold the standing. */
const SUMMARY_WIDTH = { least: 100, roomy: 160 };

/** The fewer buttons a banner has, the more words it keeps. */
function bannerClass({ fit }: FrameView, buttons = 1): string {
  const { banner, hud, width } = fit.layout;
  const isSlim = banner === 'slim' || banner === 'hud';
  const terse = width < TERSE_BELOW_WIDTH[banner] || (banner === 'hud' && hud === 'over');
  const summaryWidth = width - BUTTON_WIDTH.worded - (buttons - 1) * BUTTON_WIDTH.icon;
  const marks: Record<string, boolean> = {
    [banner === 'hud' ? 'slim as-hud' : banner]: banner !== 'row',
    terse,
    icons:
      terse || (buttons > 3 && width < WORDED_FROM_WIDTH[banner] + (buttons - 4) * WORDED_FROM_WIDTH.further),
    wordless: isSlim && summaryWidth < SUMMARY_WIDTH.least,
    roomy: summaryWidth >= SUMMARY_WIDTH.roomy,
  };
  return ['banner', ...Object.keys(marks).filter((name) => marks[name])].join(' ');
}

function renderEnd(view: FrameView, runner: Runner, result: NonNullable<Runner['result']>) {
  const { t } = view;
  const { outcome, isBest } = result;
  const { session, module } = runner;
  const { bare } = view.element;
  const hasChoices = module.modes || choicesOf(module).length;
  const mayChoose = hasChoices && runner.mayRestart && !runner.locks.has('options');
  const replay = session.watch && session.replay?.();
  const watch = () =>
    // A game that has a review is an engine's, and so is its replay.
    (module.review ? runner.view(module.review(runner, replay as Replay)) : runner.watch(replay)).catch(
      (error) => runner.fail(error),
    );
  const watchText = module.review ? 'review.open' : 'watchReplay';
  const best = session.unranked ? t('unranked') : `${t('best')} ${formatBest(t, runner)}`;
  const record = isBest ? html`<span class="record">${t('newBest')}</span>` : best;
  const figure = describeResult(view, runner, result);
  const details = session.summary ?? session.message;
  const notes = [
    details && details !== figure ? html`<span>${details}</span> ` : nothing,
    renderStanding(view, runner, result),
  ];
  const summary =
    session.hud?.score === null
      ? html`<b>${session.message || t(outcome)}</b>`
      : html`<b>${t(outcome)}</b>
          <p>${figure}<span class=${isBest || session.unranked ? '' : 'best'}> · ${record}</span></p>
          <p class="details">${notes}</p>`;
  const { nextLevel } = runner;
  const onward =
    nextLevel &&
    textButton(view, t('toLevel', nextLevel), () => runner.play(), { rank: 'primary', path: ONWARD_ICON });
  const again = onward
    ? textButton(view, 'playAgain', () => runner.playAgain(), { path: RESTART_ICON })
    : textButton(view, 'playAgain', () => runner.play(), { rank: 'primary', path: RESTART_ICON });
  const parts = view.addOns.amend('end', {
    content: [summary],
    buttons: [
      ...(runner.mayRestart ? [onward ?? [], again].flat() : [nothing]),
      mayChoose && !bare
        ? textButton(view, 'options', () => runner.choose(), { path: OPTIONS_ICON })
        : nothing,
      replay && !bare
        ? textButton(view, watchText, watch, { path: module.review ? REVIEW_ICON : REPLAY_ICON })
        : nothing,
    ],
    share: bare ? nothing : renderShareButton(view, runner, result),
  });
  const buttons = [...parts.buttons, parts.share ?? nothing];
  return html`<div
    class=${bannerClass(view, buttons.filter((button) => button !== nothing).length)}
    part="end"
  >
    <div class="summary">${parts.content}${renderShared(view, runner, result)}</div>
    <div class="row">${buttons}</div>
  </div>`;
}

const renderPrompt = (view: FrameView, { text, answers }: SessionPrompt) =>
  html`<div class=${bannerClass(view)}>
    <div class="summary"><b role="alert">${text}</b></div>
    <div class="row">
      ${answers.map(([answer, choose], index) => textButton(view, answer, choose, index ? {} : { rank: 'primary' }))}
    </div>
  </div>`;

/** The end screen or a question. They stand clear of the stage, so the position stays in view. */
export function renderBanner(view: FrameView) {
  const { runner } = view;
  if (!runner || runner.playback) return;
  const { result, session, module, status } = runner;
  if (result && !module.ownEnd) return renderEnd(view, runner, result);
  if (session.prompt && status === 'playing') return renderPrompt(view, session.prompt);
}

export const bannerStyles = css`
  .banner {
    position: absolute;
    z-index: 2;
    inset: auto 0 0;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 4px clamp(4px, 4cqw - 8px, 32px);
    min-height: 100%;
    padding: 0 4px 0 8px;
    border-radius: calc(var(--radius) * 0.75);
    text-align: center;
    line-height: 1.2;
    background: color-mix(in srgb, var(--accent) 14%, var(--surface));
  }
  .summary {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: center;
    column-gap: 10px;
    min-width: 0;
  }
  .summary b {
    font-size: 17px;
  }
  .summary p {
    font-size: 13px;
    color: var(--muted);
  }
  .summary p:empty,
  .banner svg {
    display: none;
  }
  .details {
    width: 100%;
  }
  .record {
    font-weight: 700;
    color: var(--text);
  }
  .banner .row {
    flex: none;
    flex-wrap: nowrap;
    gap: 6px;
    white-space: nowrap;
  }
  .banner button {
    min-height: 34px;
    padding: 0 clamp(8px, 3cqw, 14px);
  }
  .stack,
  .column {
    flex-direction: column;
  }
  .stack {
    justify-content: space-evenly;
    gap: 0;
    padding: 0 4px;
    line-height: 1.1;
  }
  .stack p {
    font-size: 12px;
  }
  .stack button {
    min-height: 32px;
  }
  .column {
    inset: 50% 0 auto;
    translate: 0 -50%;
    gap: 8px;
    min-height: 0;
    padding: 8px 6px;
  }
  .column .summary {
    flex-direction: column;
    align-items: center;
  }
  .column .row {
    flex-wrap: wrap;
    max-width: 200px;
  }
  .column button {
    flex: auto;
    padding: 0 6px;
  }
  .column .primary {
    width: 100%;
  }
  .slim {
    padding-right: 1px;
    line-height: 1.1;
  }
  .slim button {
    min-height: 28px;
  }
  .slim .summary {
    flex: auto;
  }
  .slim b {
    font-size: 14px;
  }
  .slim .details {
    display: none;
  }
  .as-hud {
    inset: var(--edge) var(--edge) auto;
    min-height: max(var(--hud), 30px);
    margin: -1px -1px 0;
  }
  .hud-over .as-hud {
    width: fit-content;
    max-width: calc(100% - 8px);
    margin: 4px 4px 0 auto;
    box-shadow: 0 2px 10px #0003;
  }
  .bare .as-hud {
    margin: calc(var(--top) + 4px) auto 0;
  }
  .icons button:has(svg):not(.primary) {
    flex: 0 1 40px;
    width: 40px;
    min-width: 26px;
    padding: 0;
  }
  .column.icons button:has(svg):not(.primary) {
    flex: 1 1 26px;
  }
  .stack.terse .row {
    max-width: 100%;
    gap: 4px;
  }
  .icons button:not(.primary) svg,
  .wordless button svg {
    display: block;
  }
  .icons button:not(.primary) svg + span,
  .wordless svg + span {
    position: absolute;
    font-size: 0;
  }
  .terse .summary p {
    font-size: 11px;
  }
  .terse.slim {
    padding-left: 4px;
    font-size: 12px;
  }
  .terse.slim .row {
    gap: 2px;
  }
  .terse.slim button {
    padding: 0 6px;
  }
  .terse.slim button:has(svg):not(.primary),
  .terse.slim.wordless button:has(svg) {
    flex: none;
    width: 28px;
    padding: 0;
  }
  .terse.slim:not(.roomy:has(.best):has(.standing)) .summary {
    display: grid;
    justify-content: stretch;
  }
  .terse.slim b {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    overflow: hidden;
    font-size: 12px;
  }
  .terse.slim p {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
`;
