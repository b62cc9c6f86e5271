import { css } from '@lit/reactive-element';
import { choicesOf } from '../../src/runtime/preferences.js';
import type { Runner } from '../../src/runtime/runner.js';
import type { Playback, SessionPrompt } from '../../src/runtime/session.js';
import { h } from '../shared/dom.js';
import { iconButton, textButton, thenFocus } from './buttons.js';
import type { GameHost } from './game-host.js';
import { formatBest } from './hud.js';

const SPEEDS = [0.5, 1, 2, 4, 8];

function renderReplayBar(host: GameHost, runner: Runner, playback: Playback) {
  const { length, position, speed } = playback;
  const seek = ({ target }: { target: HTMLInputElement }) => runner.seek(target.valueAsNumber);
  const changeSpeed = () => {
    playback.speed = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length];
    host.update();
  };
  return h(
    'div.row',
    {},
    h('b', {}, host.t('watchReplay')),
    h('input', {
      type: 'range',
      'aria-label': host.t('position'),
      max: length,
      '.value': position,
      oninput: seek,
    }),
    h(
      'button',
      { 'aria-label': `${host.t('speed')} ${speed}×`, onclick: thenFocus(host, changeSpeed) },
      `${speed}×`,
    ),
    iconButton(host, 'closeReplay', 'M6 6l12 12M18 6 6 18', () => runner.open()),
  );
}

function renderEnd(host: GameHost, runner: Runner, { outcome, isBest }: NonNullable<Runner['result']>) {
  const { t } = host;
  const { session, module } = runner;
  const replay = session.watch && session.replay?.();
  const best = session.unranked ? t('unranked') : `${t('best')} ${formatBest(runner)}`;
  const summary =
    session.hud?.score === null
      ? h('b', {}, session.message || t(outcome))
      : [
          h('b', {}, t(outcome)),
          h('p', {}, `${t('score')} ${session.score} · `, isBest ? h('span.record', {}, t('newBest')) : best),
          h('p', {}, session.message),
        ];
  return h(
    'div.banner',
    { part: 'end' },
    h('div', {}, summary),
    h(
      'div.row',
      {},
      textButton(host, 'playAgain', () => runner.play(), true),
      choicesOf(module).length > 0 && textButton(host, 'options', () => runner.choose()),
      replay &&
        textButton(host, 'watchReplay', () => runner.watch(replay).catch((error) => runner.fail(error))),
    ),
  );
}

const renderPrompt = (host: GameHost, { text, answers }: SessionPrompt) =>
  h(
    'div.banner',
    {},
    h('b', { role: 'alert' }, text),
    h(
      'div.row',
      {},
      answers.map(([answer, choose], index) => textButton(host, answer, choose, !index)),
    ),
  );

/** The replay's controls, the end screen or a question. They stand under the stage, so the position stays in view. */
export function renderBanner(host: GameHost, runner: Runner) {
  const { playback, result, session } = runner;
  if (playback) return renderReplayBar(host, runner, playback);
  return result ? renderEnd(host, runner, result) : session.prompt && renderPrompt(host, session.prompt);
}

export const styles = css`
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
