// The rows of a start screen in which the player chooses a mode, a level and whatever else the game offers.
import { css, html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { CLASSIC } from '../../src/core/modes.js';
import { starsText } from '../../src/runtime/levels.js';
import { choicesOf } from '../../src/runtime/preferences.js';
import type { Runner } from '../../src/runtime/runner.js';
import { icon } from '../shared/icon.js';
import type { FrameView } from './frame-view.js';

const LOCK_ICON = 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3';
const STEPS = { previousLevel: [-1, 'M15 5l-7 7 7 7'], nextLevel: [1, 'M9 5l7 7-7 7'] } as const;

/** `word` names the group, or one of its values. */
export const renderGroup = (
  { t }: FrameView,
  name: string,
  values: readonly string[],
  chosen: string | undefined,
  choose: (value: string) => void,
  word = (value?: string) => t(value === undefined ? name : `${name}.${value}`),
) =>
  html`<div class="choice" role="radiogroup" aria-label=${word()}>
    ${values.map(
      (value) =>
        html`<label>
          <input
            class="unseen"
            type="radio"
            name=${name}
            value=${value}
            .checked=${value === chosen}
            @change=${() => choose(value)}
          />
          ${word(value)}
        </label>`,
    )}
  </div>`;

/** One row, or none. */
export function renderModes(view: FrameView, runner: Runner) {
  const { modes, mode = CLASSIC } = runner.module;
  if (!modes || runner.locks.has('options') || !runner.mayRestart) return [];
  // Modes that are all named by a size go in order of size.
  const size = (name: string) => parseInt(view.t(`mode.${name}`));
  const listed = modes.every(size) ? [...modes].sort((one, other) => size(one) - size(other)) : modes;
  return [renderGroup(view, 'mode', listed, mode, (value) => view.chooseMode(value))];
}

function renderLevels({ t }: FrameView, runner: Runner) {
  const { stars, lastOpen } = runner.levels;
  const chosen = Number(runner.session.options?.level ?? 1);
  // The page may start a round at a level that the player has yet to reach.
  const isOpen = (level: number) => level >= 1 && (level <= lastOpen || level === chosen);
  const choose = (level: number) => isOpen(level) && runner.choose({ level: `${level}` });
  const renderStep = (name: keyof typeof STEPS) => {
    const level = chosen + STEPS[name][0];
    return html`<button
      part="button"
      class="quiet"
      aria-label=${t(name)}
      aria-disabled=${!isOpen(level)}
      @click=${() => choose(level)}
    >
      ${icon(STEPS[name][1])}
    </button>`;
  };
  const renderOption = (earned: number, index: number) =>
    html`<option ?disabled=${!isOpen(index + 1)} .selected=${live(index + 1 === chosen)}>
      ${t('levelOf', { level: index + 1, count: stars.length })} ${earned ? starsText(earned) : nothing}
    </option>`;
  const pick = ({ target }: { target: HTMLSelectElement }) => choose(target.selectedIndex + 1);
  return html`<div class="choice levels">
    ${renderStep('previousLevel')}
    <select aria-label=${t('level')} @change=${pick}>
      ${stars.map(renderOption)}
    </select>
    ${renderStep('nextLevel')}
  </div>`;
}

/** A row for each choice but the mode, or one that tells what the page has locked. */
export function renderChoices(view: FrameView, runner: Runner) {
  const { t } = view;
  const { module, session } = runner;
  const { options } = session;
  const isLevel = (name: string) => name === 'level' && !!module.levels;
  const choices = choicesOf(module).filter(([name]) => !(name === 'difficulty' && options?.puzzle));
  const names = [...(module.mode ? ['mode'] : []), ...choices.map(([name]) => name)];
  if (runner.locks.has('options') && options && names.length) {
    const chosen = names.map((name) =>
      isLevel(name)
        ? html`<span>${t('toLevel', { level: `${options.level}` })}</span>`
        : html`<span><span class="unseen">${t(name)}: </span>${t(`${name}.${options[name]}`)}</span>`,
    );
    return [html`<p class="chosen" title=${t('lockedOptions')}>${icon(LOCK_ICON)}${chosen}</p>`];
  }
  return choices.map(([name, values]) =>
    isLevel(name)
      ? renderLevels(view, runner)
      : renderGroup(view, name, values, options?.[name], (value) => runner.choose({ [name]: value })),
  );
}

export const choiceStyles = css`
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
  .levels {
    flex-wrap: nowrap;
    padding: 0;
  }
  .levels select {
    flex: auto;
    min-width: 0;
    margin: 3px 0;
    padding: 0 8px;
    border: 0;
    border-radius: calc(var(--radius) * 0.6);
    font: inherit;
    font-size: 13px;
    font-weight: 600;
    text-align: center;
    color: var(--text);
    background: var(--cell);
    box-shadow: 0 1px 3px #0003;
    appearance: none;
    cursor: pointer;
  }
  .levels [aria-disabled='true'] {
    opacity: 0.35;
  }
`;
