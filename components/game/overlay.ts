import { html, nothing } from 'lit';
import { explain } from '../../src/core/faults.js';
import { choicesOf } from '../../src/runtime/preferences.js';
import type { Runner } from '../../src/runtime/runner.js';
import { filledTo } from '../shared/slider.js';
import { textButton, thenFocus, type FrameView } from './frame-view.js';

function renderChoices({ t }: FrameView, runner: Runner) {
  const { options } = runner.session;
  const renderValue = (name: string, value: string) => {
    const choose = () => runner.choose({ [name]: value });
    const isChosen = options?.[name] === value;
    return html`<label>
      <input class="unseen" type="radio" name=${name} .checked=${isChosen} @change=${choose} />
      ${t(`${name}.${value}`)}
    </label>`;
  };
  return choicesOf(runner.module)
    .filter(([name]) => !(name === 'difficulty' && options?.puzzle))
    .map(
      ([name, values]) =>
        html`<div class="choice" role="radiogroup" aria-label=${t(name)}>
          ${values.map((value) => renderValue(name, value))}
        </div>`,
    );
}

const renderSliders = (view: FrameView, { module, preferences }: Runner) =>
  Object.entries(module.controls?.settings ?? {}).map(([name, { min, max, step }]) => {
    const adjust = ({ target }: { target: HTMLInputElement }) => {
      preferences.adjust(name, target.valueAsNumber);
      view.update();
    };
    const value = preferences.settings[name];
    const filled = filledTo((value - min) / (max - min));
    return html`<label class="row">
      ${view.t(name)}<input
        type="range"
        min=${min}
        max=${max}
        step=${step}
        .style=${filled}
        .value=${`${value}`}
        @input=${adjust}
      />
    </label>`;
  });

const card = (heading: string, content: unknown) => html`<div class="card"><b>${heading}</b>${content}</div>`;

const row = (...buttons: unknown[]) => html`<div class="row">${buttons}</div>`;

function renderCard(view: FrameView) {
  const { runner, error, status, t } = view;
  if (error) {
    const retry = textButton(view, runner?.hasRun ? 'restart' : 'retry', () => view.retry(), true);
    return card(t('failed'), [html`<p role="alert">${explain(error, t)}</p>`, retry]);
  }
  if (!runner || runner.playback) return;
  // The menu that holds the game is all the card that it needs.
  if (runner.pauses.reasons.has('menu')) return nothing;
  const resume = () => runner.resume();
  if (runner.onConfirm) {
    const answers = row(
      textButton(view, 'restart', runner.onConfirm, true),
      textButton(view, 'keepPlaying', resume),
    );
    return card(t('confirmRestart'), answers);
  }
  if (status === 'paused') {
    const ways = row(
      textButton(view, 'resume', resume, true),
      runner.module.oneRound ? nothing : textButton(view, 'newGame', () => runner.choose()),
    );
    return card(t('paused'), [renderSliders(view, runner), ways]);
  }
  // While a changed option is being dealt the start screen stays, and so does the focus in it.
  if (status === 'ready' || runner.isChoosing) {
    return card(view.title, [
      runner.module.texts?.goal ? html`<p class="goal">${t('goal')}</p>` : nothing,
      renderChoices(view, runner),
      renderSliders(view, runner),
      textButton(view, 'start', () => runner.play(), true),
    ]);
  }
}

/** The screen that covers the stage: start, pause, countdown, a question or an error. */
export function renderOverlay(view: FrameView) {
  const { runner } = view;
  const countdown = runner?.pauses.countdown;
  const content = countdown || renderCard(view);
  if (!content) return nothing;
  const play = thenFocus(view, () => view.error ?? runner?.play());
  const click = ({ target, currentTarget }: Event) => target === currentTarget && play();
  return html`<div part="overlay" class="overlay ${countdown ? 'countdown' : ''}" @click=${click}>
    ${content}
  </div>`;
}
