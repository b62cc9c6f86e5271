import { css, html, nothing } from 'lit';
import { explain } from '../../src/core/faults.js';
import type { Runner } from '../../src/runtime/runner.js';
import { filledTo } from '../shared/slider.js';
import { CLOSE_ICON } from '../shared/icon.js';
import { renderChoices, renderModes } from './choices.js';
import { iconButton, textButton, thenFocus, type FrameView } from './frame-view.js';
import { foldsTools, renderMoreButton, renderSpareTools } from './hud.js';
import { renderLegend } from './legend.js';

/** Heights in CSS pixels: a card with its heading and button, a row of choices or a slider, and the goal, which matters more where it says what a mode is. */
const CARD = { plain: 100, row: 44, goal: 110, modeGoal: 70, leastWidth: 220, wrapsBelowWidth: 270 };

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
  module.mode || module.texts?.goal
    ? html`<p class="goal">${t(module.mode ? `${module.mode}.goal` : 'goal')}</p>`
    : nothing;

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
  const text = runner.status === 'paused' ? 'resume' : runner.status === 'ended' ? 'playAgain' : 'start';
  return textButton(view, text, () => runner.play(), { rank: 'start' });
}

function renderStart(view: FrameView, runner: Runner) {
  const { content, buttons } = view.addOns.amend('start', {
    content: [...renderChoices(view, runner), ...renderSliders(view, runner)],
    buttons: [renderPlayButton(view, runner)],
  });
  const modes = renderModes(view, runner);
  const spare = spareHeight(view, [...modes, ...content]);
  if (spare < 0) return buttonsAlone(buttons, view.element.bare ? nothing : renderMoreButton(view, runner));
  return card(
    view.title,
    [modes, spare < (modes.length ? CARD.modeGoal : CARD.goal) ? nothing : renderGoal(view, runner), content],
    buttons,
  );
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
  if (spareHeight(view, content) < 0) return buttonsAlone(buttons);
  // Each mode keeps its own round, so another may be played without giving this one up.
  const modes = renderModes(view, runner);
  return card(
    view.t('paused'),
    [spareHeight(view, [...modes, ...content]) < 0 ? [] : modes, content],
    buttons,
  );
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
    runner.playback ? nothing : renderModes(view, runner),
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
    text-wrap: balance;
    background: var(--surface);
    box-shadow:
      0 0 0 1px var(--line),
      0 8px 32px #0004;
    cursor: auto;
    --space: 10px;
  }
  /* Its width stays as the modes are tried. */
  .overlay:not(.sheet) .card:has([name='mode']) {
    width: 350px;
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
    flex: 1;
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
  .goal,
  .terms {
    color: var(--muted);
  }
  .card .terms {
    font-size: 12px;
    font-weight: 400;
  }
  .terms b {
    display: block;
    font-size: 15px;
    color: var(--text);
  }
  @container (max-height: 400px) or (max-width: 340px) {
    .card {
      padding: 8px 10px;
      --space: 6px;
    }
    .content > b {
      font-size: 16px;
    }
    .card .remark {
      padding: 3px 6px;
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
