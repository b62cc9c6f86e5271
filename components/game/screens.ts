import { html, nothing } from 'lit';
import { choicesOf } from '../../src/runtime/preferences.js';
import type { Runner } from '../../src/runtime/runner.js';
import type { SessionPrompt } from '../../src/runtime/session.js';
import { textButton } from './buttons.js';
import type { GameHost } from './game-host.js';
import { formatBest } from './hud.js';

function renderChoices({ t }: GameHost, runner: Runner) {
  const { options } = runner.session;
  return choicesOf(runner.module).map(([name, values]) =>
    name === 'difficulty' && options?.puzzle
      ? nothing
      : html`<div class="choice" role="radiogroup" aria-label=${t(name)}>
          ${values.map(
            (value) =>
              html`<label>
                <input
                  class="unseen"
                  type="radio"
                  name=${name}
                  .checked=${options?.[name] === value}
                  @change=${() => runner.choose({ [name]: value })}
                />${t(`${name}.${value}`)}
              </label>`,
          )}
        </div>`,
  );
}

function renderSettings({ t }: GameHost, { module, preferences }: Runner) {
  return Object.entries(module.controls?.settings ?? {}).map(([name, { min, max, step }]) => {
    const adjust = ({ target }: { target: HTMLInputElement }) =>
      preferences.adjust(name, target.valueAsNumber);
    return html`<label class="row">
      ${t(name)}
      <input
        type="range"
        min=${min}
        max=${max}
        step=${step}
        .value=${`${preferences.settings[name]}`}
        @input=${adjust}
      />
    </label>`;
  });
}

function renderCard(host: GameHost) {
  const { runner, error, status, t } = host;
  if (error) {
    return html`<b>${t('failed')}</b>
      <p role="alert">${error.message}</p>
      ${textButton(host, runner ? 'restart' : 'retry', () => host.retry(), true)}`;
  }
  if (!runner || runner.playback) return;
  if (runner.onConfirm) {
    return html`<b>${t('confirmRestart')}</b>
      <div class="row">
        ${textButton(host, 'restart', runner.onConfirm, true)}
        ${textButton(host, 'keepPlaying', () => runner.resume())}
      </div>`;
  }
  if (status === 'ready') {
    return html`<b>${host.title}</b>
      <p class="goal">${runner.module.texts?.goal && t('goal')}</p>
      ${renderChoices(host, runner)} ${renderSettings(host, runner)}
      ${textButton(host, 'start', () => runner.play(), true)}`;
  }
  if (status === 'paused') {
    return html`<b>${t('paused')}</b> ${renderSettings(host, runner)}
      <div class="row">
        ${textButton(host, 'resume', () => runner.resume(), true)}
        ${textButton(host, 'newGame', () => runner.choose())}
      </div>`;
  }
}

/** The screen that covers the stage: start, pause, countdown, a question or an error. */
export function renderOverlay(host: GameHost) {
  const { runner } = host;
  if (runner?.pauses.countdown)
    return html`<div part="overlay" class="overlay countdown">${runner.pauses.countdown}</div>`;
  const card = renderCard(host);
  const playOnBackdrop = ({ target, currentTarget }: Event) => {
    if (target !== currentTarget || host.error) return;
    void runner?.play();
    host.focus({ preventScroll: true });
  };
  return (
    card &&
    html`<div part="overlay" class="overlay" @click=${playOnBackdrop}><div class="card">${card}</div></div>`
  );
}

/** It stands under the stage, so that the final position stays in view. */
export function renderEnd(
  host: GameHost,
  runner: Runner,
  { outcome, isBest }: NonNullable<Runner['result']>,
) {
  const { t } = host;
  const { session, module } = runner;
  const best = isBest
    ? t('newBest')
    : session.unranked
      ? t('unranked')
      : `${t('best')} ${formatBest(runner)}`;
  return html`
    <div part="end" class="banner">
      <div>
        <b>${t(outcome)}</b>
        <p>${t('score')} ${session.score} · <span class=${isBest ? 'record' : ''}>${best}</span></p>
        <p>${session.message}</p>
      </div>
      <div class="row">
        ${textButton(host, 'playAgain', () => runner.play(), true)}
        ${choicesOf(module).length ? textButton(host, 'options', () => runner.choose()) : nothing}
        ${session.watch && session.replay?.() ? textButton(host, 'watchReplay', () => runner.watch(session.replay?.()).catch((error) => runner.fail(error))) : nothing}
      </div>
    </div>
  `;
}

export const renderPrompt = (host: GameHost, { text, answers }: SessionPrompt) => html`
  <div class="banner">
    <b role="alert">${text}</b>
    <div class="row">
      ${answers.map(([answer, choose], index) => textButton(host, answer, choose, !index))}
    </div>
  </div>
`;
