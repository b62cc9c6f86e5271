import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { MAX_AGENT_NAME, MAX_BIOGRAPHY, MAX_UPLOAD_BYTES, MEGABYTE } from '../../../src/center/limits.js';
import { preparePortrait } from '../../../src/center/portraits.js';
import { deciderNames } from '../../../src/holdem/agents/deciders.js';
import { SLIDER_MAX, SLIDERS, SOURCES, type SliderName } from '../../../src/holdem/agents/version.js';
import { filledTo } from '../../shared/slider.js';
import { button, choice, field, fileButton, type FieldEvent } from '../controls.js';
import type { Shell } from '../shell.js';
import type { AgentForm } from './agent-form.js';

type Change = (fields: Partial<AgentForm>) => void;

export function renderIdentity(shell: Shell, form: AgentForm, change: Change) {
  const { t } = shell.words;
  const upload = async (file: File) => change({ portrait: await preparePortrait(file) });
  const type =
    (name: 'name' | 'biography') =>
    ({ target }: FieldEvent) =>
      change({ [name]: target.value });
  return html`<div class="card identity">
    <h3>${t('whoItIs')}</h3>
    <div class="sitting">
      ${shell.faces.render(form, 'figure')}
      <div class="stack">
        ${fileButton(shell, 'uploadPortrait', 'image/png,image/jpeg,image/webp', upload)}
        ${form.portrait ? button(shell, 'removePortrait', () => change({ portrait: undefined }), { classes: 'plain' }) : nothing}
        <small class="muted">${t('portraitKinds', { limit: MAX_UPLOAD_BYTES / MEGABYTE })}</small>
      </div>
    </div>
    <div class="stack">
      ${field(t('form.name'), html`<input required autocomplete="off" maxlength=${MAX_AGENT_NAME} .value=${live(form.name)} @input=${type('name')} />`)}
      ${field(t('form.biography'), html`<textarea rows="4" maxlength=${MAX_BIOGRAPHY} .value=${live(form.biography)} @input=${type('biography')}></textarea>`)}
    </div>
  </div>`;
}

export function renderStrategy(shell: Shell, form: AgentForm, change: Change) {
  const { t } = shell.words;
  const renderSlider = (name: SliderName) =>
    html`<div class="slider">
      <label for=${name}>${t(`slider.${name}`)}</label>
      <b aria-hidden="true">${form[name]}</b>
      <input
        id=${name}
        type="range"
        max=${SLIDER_MAX}
        .style=${filledTo(form[name] / SLIDER_MAX)}
        aria-describedby="${name}-about"
        .value=${live(`${form[name]}`)}
        @input=${({ target }: FieldEvent) => change({ [name]: +target.value })}
      />
      <small id="${name}-about" class="muted">${t(`slider.${name}.about`)}</small>
    </div>`;
  const deciders = deciderNames();
  const sources = SOURCES.filter(
    (source) => source !== 'model' || deciders.length || form.source === 'model',
  );
  const chooseSource = (source: AgentForm['source']) =>
    change({
      source,
      ...(source === 'model' && !deciders.includes(form.decider) && { decider: deciders[0] }),
    });
  return html`<div class="card stack tuning">
    <h3>${t('howItPlays')}</h3>
    ${SLIDERS.map(renderSlider)}
    ${choice(
      t('form.source'),
      sources.map((source) => [source, t(`source.${source}`)] as const),
      form.source,
      chooseSource,
    )}
    ${
      form.source === 'model'
        ? choice(
            t('form.decider'),
            [...new Set([...deciders, form.decider])].map((name) => [name, name] as const),
            form.decider,
            (decider) => change({ decider }),
          )
        : nothing
    }
    <small class="muted">${t(`source.${form.source}.about`)}</small>
  </div>`;
}
