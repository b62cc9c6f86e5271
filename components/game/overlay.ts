import { css, html, nothing } from 'lit';
import { explain } from '../../src/core/faults.js';
import { choicesOf } from '../../src/runtime/preferences.js';
import type { Runner } from '../../src/runtime/runner.js';
import { filledTo } from '../shared/slider.js';
import { CLOSE_ICON, icon } from '../shared/icon.js';
import { iconButton, textButton, thenFocus, type FrameView } from './frame-view.js';
import { foldsTools, renderMoreButton, renderSpareTools } from './hud.js';
import { renderLegend } from './legend.js';

/** Heights in CSS pixels: a card with its heading and button, a row of choices or a slider, and the goal. */
const CARD = { plain: 100, row: 44, goal: 110, leastWidth: 220, wrapsBelowWidth: 270 };

const LOCK_ICON = 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3';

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
  const choices = choicesOf(runner.module).filter(([name]) => !(name === 'difficulty' && options?.puzzle));
  if (runner.locks.has('options') && options && choices.length) {
    const chosen = choices.map(
      ([name]) => html`<span><span class="unseen">${t(name)}: </span>${t(`${name}.${options[name]}`)}</span>`,
    );
    return [html`<p class="chosen" title=${t('lockedOptions')}>${icon(LOCK_ICON)}${chosen}</p>`];
  }
  return choices.map(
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

const renderGoal = ({ t }: FrameView, { module }: Runner) =>
  module.texts?.goal ? html`<p class="goal">${t('goal')}</p>` : nothing;

/** The buttons stay in view when the rest has to scroll. */
export const card = (heading: string, content: unknown, buttons: unknown) =>
  html`<div class="card">
    <div class="content"><b>${heading}</b>${content}</div>
    <div class="row">${buttons}</div>
  </div>`;

/** The height that the room has left once it holds a card with these rows. Below zero there are only its buttons. */
function spareHeight({ fit, element }: FrameView, rows: unknown[]): number {
  const { room, indent } = fit.layout;
  const width = room.width + indent;
  const lines = rows.length * (width < CARD.wrapsBelowWidth ? 2 : 1);
  return element.bare || width < CARD.leastWidth ? -1 : room.height - CARD.plain - lines * CARD.row;
}

const buttonsAlone = (...buttons: unknown[]) => html`<div class="card brief row">${buttons}</div>`;

function renderPlayButton(view: FrameView, runner: Runner) {
  const text = { paused: 'resume', ended: 'playAgain' }[runner.status as string] ?? 'start';
  return textButton(view, text, () => runner.play(), { rank: 'start' });
}

function renderStart(view: FrameView, runner: Runner) {
  const { content, buttons } = view.addOns.amend('start', {
    content: [...renderChoices(view, runner), ...renderSliders(view, runner)],
    buttons: [renderPlayButton(view, runner)],
  });
  const spare = spareHeight(view, content);
  if (spare < 0) return buttonsAlone(buttons, view.element.bare ? nothing : renderMoreButton(view, runner));
  return card(view.title, [spare < CARD.goal ? nothing : renderGoal(view, runner), content], buttons);
}

function renderPause(view: FrameView, runner: Runner) {
  const rows = [
    ...(runner.locks.has('options') ? renderChoices(view, runner) : []),
    ...renderSliders(view, runner),
  ];
  const resume = renderPlayButton(view, runner);
  if (view.element.bare) return buttonsAlone(resume);
  const ways = [resume, runner.mayRestart ? textButton(view, 'newGame', () => runner.choose()) : nothing];
  const { content, buttons } = view.addOns.amend('pause', { content: rows, buttons: ways });
  return spareHeight(view, content) < 0 ? buttonsAlone(buttons) : card(view.t('paused'), content, buttons);
}

function renderCard(view: FrameView) {
  const { runner, error, status, t } = view;
  if (error) {
    const retry = textButton(view, runner?.hasRun ? 'restart' : 'retry', () => view.retry(), {
      rank: 'primary',
    });
    return card(t('failed'), html`<p role="alert">${explain(error, t)}</p>`, retry);
  }
  if (!runner || runner.playback || view.fit.isUnfolded) return;
  // The menu that holds the game is all the card that it needs.
  if (runner.pauses.reasons.has('menu')) return nothing;
  if (runner.onConfirm) {
    return card(t('confirmRestart'), nothing, [
      textButton(view, 'restart', runner.onConfirm, { rank: 'primary' }),
      textButton(view, 'keepPlaying', () => runner.resume()),
    ]);
  }
  if (status === 'paused') return renderPause(view, runner);
  // While a changed option is being dealt the start screen stays, and so does the focus in it.
  if (status === 'ready' || runner.isChoosing) return renderStart(view, runner);
}

/** The screen that covers the stage: start, pause, countdown, a question or an error. */
export function renderOverlay(view: FrameView) {
  const { runner } = view;
  const own = !view.error && view.addOns.renderScreen();
  if (own) return html`<div part="overlay" class="overlay own">${own}</div>`;
  const countdown = runner?.pauses.countdown;
  const content = countdown || renderCard(view);
  if (!content) return nothing;
  const play = thenFocus(view, () => view.error ?? runner?.play());
  const click = ({ target, currentTarget }: Event) => target === currentTarget && play();
  return html`<div part="overlay" class="overlay ${countdown ? 'countdown' : ''}" @click=${click}>
    ${content}
  </div>`;
}

/** Covers the frame, with all that the layout has no room for. */
export function renderSheet(view: FrameView) {
  const { runner, fit, status } = view;
  if (!runner || !fit.isUnfolded) return nothing;
  const fold = () => fit.unfold(false);
  const click = ({ target, currentTarget }: Event) => target === currentTarget && thenFocus(view, fold)();
  const isStarting = status === 'ready' || runner.isChoosing;
  const content = [
    isStarting || runner.locks.has('options') ? renderChoices(view, runner) : nothing,
    renderSliders(view, runner),
    renderLegend(view),
    renderGoal(view, runner),
  ];
  const buttons = [
    !runner.mayRestart && status === 'ended' && !runner.playback ? nothing : renderPlayButton(view, runner),
    foldsTools(view) ? renderSpareTools(view, runner) : nothing,
    iconButton(view, 'dismiss', CLOSE_ICON, fold),
  ];
  return html`<div class="overlay sheet" @click=${click}>${card(view.title, content, buttons)}</div>`;
}

export const overlayStyles = css`
  .overlay {
    cursor: pointer;
  }
  .overlay.own {
    z-index: 3;
    cursor: auto;
  }
  .paused .overlay:not(.countdown),
  .error .overlay,
  .overlay.sheet {
    background: color-mix(in srgb, var(--surface) 60%, transparent);
    backdrop-filter: blur(6px);
  }
  .overlay.sheet {
    z-index: 3;
  }
  .unfolded > :is(.hud, .footer, .banner, .pad) {
    visibility: hidden;
  }
  .countdown {
    font-size: min(72px, 50cqh);
    font-weight: 800;
    color: #fff;
    text-shadow: 0 2px 12px #000;
  }
  .card {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: var(--space);
    max-width: min(350px, 96%);
    max-height: 100%;
    padding: 16px 18px;
    border-radius: var(--radius);
    overflow-wrap: anywhere;
    text-align: center;
    background: var(--surface);
    box-shadow:
      0 0 0 1px var(--line),
      0 8px 32px #0004;
    cursor: auto;
    --space: 10px;
  }
  .content {
    display: grid;
    gap: var(--space);
    overflow: auto;
  }
  .content > b {
    font-size: 19px;
  }
  .card button:not(.quiet) {
    flex: auto;
    white-space: nowrap;
  }
  .brief .primary {
    min-width: 76px;
  }
  .card.brief {
    flex-direction: row;
    gap: 4px;
    padding: 4px;
  }
  .goal {
    color: var(--muted);
  }
  .chosen {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 6px;
    font-size: 13px;
    font-weight: 600;
  }
  .chosen svg {
    width: 16px;
    margin: 0;
    color: var(--muted);
  }
  .chosen > span + span::before {
    content: '·' / '';
    margin-right: 6px;
  }
  .choice {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    padding: 3px;
    border-radius: calc(var(--radius) * 0.75);
    background: var(--board);
  }
  .choice label {
    flex: auto;
    padding: 6px 7px;
    border-radius: calc(var(--radius) * 0.6);
    font-size: 13px;
    font-weight: 600;
    white-space: nowrap;
    color: var(--muted);
    cursor: pointer;
  }
  .choice :has(:checked) {
    color: var(--text);
    background: var(--cell);
    box-shadow: 0 1px 3px #0003;
  }
  .choice :has(:focus-visible) {
    outline: 2px solid;
  }
  @container (max-height: 400px) or (max-width: 340px) {
    .card {
      padding: 8px 10px;
      --space: 6px;
    }
    .content > b {
      font-size: 16px;
    }
    .sheet .card {
      max-width: min(560px, 96%);
      max-height: calc(100% - 8px);
    }
    .sheet .goal {
      font-size: 12px;
    }
    .card button:not(.quiet) {
      padding-inline: 10px;
    }
    .choice label {
      padding-inline: 4px;
    }
  }
  @container (max-height: 240px) {
    .content > b {
      font-size: 14px;
    }
    .card button {
      min-height: 32px;
    }
  }
  @container (max-height: 180px) and (min-width: 420px) {
    .sheet .card {
      flex-direction: row;
    }
    .sheet .card > .row {
      flex: none;
      align-content: center;
      max-width: 118px;
    }
  }
`;
