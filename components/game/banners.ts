import { css, html, nothing } from 'lit';
import { choicesOf } from '../../src/runtime/preferences.js';
import type { Runner } from '../../src/runtime/runner.js';
import type { Playback, SessionPrompt } from '../../src/runtime/session.js';
import { CLOSE_ICON } from '../shared/icon.js';
import { iconButton, textButton, thenFocus, type FrameView } from './frame-view.js';
import { formatBest } from './hud.js';

const SPEEDS = [0.5, 1, 2, 4, 8];

function renderReplayBar(view: FrameView, runner: Runner, playback: Playback) {
  const { t } = view;
  const { length, position, speed } = playback;
  const seek = ({ target }: { target: HTMLInputElement }) => runner.seek(target.valueAsNumber);
  const changeSpeed = thenFocus(view, () => {
    playback.speed = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length];
    view.update();
  });
  return html`<div class="row">
    <b>${t('watchReplay')}</b>
    <input type="range" aria-label=${t('position')} max=${length} .value=${`${position}`} @input=${seek} />
    <button aria-label="${t('speed')} ${speed}×" @click=${changeSpeed}>${speed}×</button>
    ${iconButton(view, 'closeReplay', CLOSE_ICON, () => runner.open())}
  </div>`;
}

function renderEnd(view: FrameView, runner: Runner, { outcome, isBest }: NonNullable<Runner['result']>) {
  const { t } = view;
  const { session, module } = runner;
  const replay = session.watch && session.replay?.();
  const watch = () => runner.watch(replay).catch((error) => runner.fail(error));
  const best = session.unranked ? t('unranked') : `${t('best')} ${formatBest(runner)}`;
  const record = isBest ? html`<span class="record">${t('newBest')}</span>` : best;
  const summary =
    session.hud?.score === null
      ? html`<b>${session.message || t(outcome)}</b>`
      : html`<b>${t(outcome)}</b>
          <p>${t('score')} ${session.score} · ${record}</p>
          <p>${session.message}</p>`;
  return html`<div class="banner" part="end">
    <div>${summary}</div>
    <div class="row">
      ${textButton(view, 'playAgain', () => runner.play(), true)}
      ${choicesOf(module).length ? textButton(view, 'options', () => runner.choose()) : nothing}
      ${replay ? textButton(view, 'watchReplay', watch) : nothing}
    </div>
  </div>`;
}

const renderPrompt = (view: FrameView, { text, answers }: SessionPrompt) =>
  html`<div class="banner">
    <b role="alert">${text}</b>
    <div class="row">
      ${answers.map(([answer, choose], index) => textButton(view, answer, choose, !index))}
    </div>
  </div>`;

/** The replay's controls, the end screen or a question. They stand under the stage, so the position stays in view. */
export function renderBanner(view: FrameView, runner: Runner) {
  const { playback, result, session, module, status } = runner;
  if (playback) return renderReplayBar(view, runner, playback);
  if (result && !module.ownEnd) return renderEnd(view, runner, result);
  if (session.prompt && status === 'playing') return renderPrompt(view, session.prompt);
}

export const bannerStyles = css`
  .banner {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-around;
    gap: 6px 16px;
    padding: 8px 12px;
    border-radius: calc(var(--radius) * 0.75);
    text-align: center;
    background: color-mix(in srgb, var(--accent) 14%, var(--surface));
  }
  .record {
    font-weight: 700;
    color: var(--text);
  }
  .banner b {
    font-size: 19px;
  }
  .banner p {
    color: var(--muted);
  }
`;
