import { html } from 'lit';
import { SLIDERS } from '../../../src/holdem/agents/version.js';
import type { Shell } from '../shell.js';
import { differences, type AgentForm, type Conflict, type FormField } from './agent-form.js';

/** Both edits side by side, with a choice for each field in which they differ. */
export function renderConflict(shell: Shell, conflict: Conflict, mine: AgentForm) {
  const { t } = shell.words;
  const { theirForm, yielded } = conflict;
  const valueOf = (form: AgentForm, field: FormField) =>
    field === 'portrait'
      ? shell.faces.render(form)
      : field === 'source'
        ? t(`source.${form.source}`)
        : form[field];
  const side = (field: FormField, isTheirs: boolean) =>
    html`<label>
      <input
        type="radio"
        name=${field}
        .checked=${yielded.has(field) === isTheirs}
        @change=${() => (isTheirs ? yielded.add(field) : yielded.delete(field))}
      />
      <span
        ><small class="muted">${t(isTheirs ? 'theirs' : 'mine')}</small
        >${valueOf(isTheirs ? theirForm : mine, field)}</span
      >
    </label>`;
  const nameOf = (field: FormField) =>
    t(SLIDERS.some((name) => name === field) ? `slider.${field}` : `form.${field}`);
  return html`<div class="card stack conflict">
    <h3 tabindex="-1" data-first>${t('conflict.title')}</h3>
    <p class="muted">${t('conflict.about')}</p>
    ${differences(mine, theirForm).map(
      (field) =>
        html`<fieldset>
          <legend>${nameOf(field)}</legend>
          ${side(field, false)}${side(field, true)}
        </fieldset>`,
    )}
  </div>`;
}
