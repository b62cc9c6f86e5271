import { choicesOf } from '../../src/runtime/preferences.js';
import type { Runner } from '../../src/runtime/runner.js';
import { h, type Child } from '../shared/dom.js';
import { textButton, thenFocus } from './buttons.js';
import type { GameHost } from './game-host.js';

function renderChoices({ t }: GameHost, runner: Runner) {
  const { options } = runner.session;
  const renderValue = (name: string, value: string) =>
    h(
      'label',
      {},
      h('input.unseen', {
        type: 'radio',
        name,
        '.checked': options?.[name] === value,
        onchange: () => runner.choose({ [name]: value }),
      }),
      t(`${name}.${value}`),
    );
  return choicesOf(runner.module).map(
    ([name, values]) =>
      !(name === 'difficulty' && options?.puzzle) &&
      h(
        'div.choice',
        { role: 'radiogroup', 'aria-label': t(name) },
        values.map((value) => renderValue(name, value)),
      ),
  );
}

const loadSettings = () => import('./settings.js');

const renderSettings = (host: GameHost, runner: Runner) =>
  runner.module.controls?.settings && host.parts.get(loadSettings)?.renderSettings(host, runner);

function renderCard(host: GameHost): Child {
  const { runner, error, status, t } = host;
  const card = (heading: string, ...content: Child[]) => h('div.card', {}, h('b', {}, heading), content);
  if (error) {
    return card(
      t('failed'),
      h('p', { role: 'alert' }, error.message),
      textButton(host, runner?.hasRun ? 'restart' : 'retry', () => host.retry(), true),
    );
  }
  if (!runner || runner.playback) return;
  const resume = () => runner.resume();
  if (runner.onConfirm) {
    return card(
      t('confirmRestart'),
      h(
        'div.row',
        {},
        textButton(host, 'restart', runner.onConfirm, true),
        textButton(host, 'keepPlaying', resume),
      ),
    );
  }
  if (status === 'paused') {
    const buttons = [
      textButton(host, 'resume', resume, true),
      textButton(host, 'newGame', () => runner.choose()),
    ];
    return card(t('paused'), renderSettings(host, runner), h('div.row', {}, buttons));
  }
  // While a changed option is being dealt the start screen stays, and so does the focus in it.
  if (status === 'ready' || runner.isChoosing) {
    return card(
      host.title,
      runner.module.texts?.goal && h('p.goal', {}, t('goal')),
      renderChoices(host, runner),
      renderSettings(host, runner),
      textButton(host, 'start', () => runner.play(), true),
    );
  }
}

/** The screen that covers the stage: start, pause, countdown, a question or an error. */
export function renderOverlay(host: GameHost): Child {
  const { runner } = host;
  const countdown = runner?.pauses.countdown;
  const content = countdown || renderCard(host);
  const play = thenFocus(host, () => host.error ?? runner?.play());
  const onclick = ({ target, currentTarget }: Event) => void (target === currentTarget && play());
  return (
    content && h(countdown ? 'div.overlay.countdown' : 'div.overlay', { part: 'overlay', onclick }, content)
  );
}
