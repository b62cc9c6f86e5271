// Asking for a name: put the field in a form, and call `connectAsNamed` when that is submitted. Its texts are `online.*`.
import { css, html } from 'lit';
import type { Translate } from '../../src/core/faults.js';
import { MAX_PERSON_NAME } from '../../src/core/names.js';
import type { Connection } from '../../src/online/connection.js';
import type { Player } from './player.js';

/** Where the site gives the name, it is only shown. */
export const renderNameField = (t: Translate, { name, mayRename }: Player) =>
  mayRename
    ? html`<label class="field">
        <span>${t('online.name')}</span>
        <input
          name="player"
          required
          dir="auto"
          autocomplete="nickname"
          enterkeyhint="go"
          maxlength=${2 * MAX_PERSON_NAME}
          .defaultValue=${name}
        />
      </label>`
    : html`<p class="field"><span>${t('online.name')}</span><b dir="auto">${name}</b></p>`;

export async function connectAsNamed(
  player: Player,
  form: HTMLFormElement,
  signal: AbortSignal,
): Promise<Connection> {
  const typed = new FormData(form).get('player');
  const me = await player.connect(signal);
  if (typeof typed === 'string' && typed !== me.name && me.mayRename) await me.rename(typed);
  return me;
}

export const fieldStyles = css`
  .field {
    display: grid;
    gap: 3px;
    min-width: 0;
    text-align: left;
  }
  .field > span {
    font-size: 12px;
    font-weight: 600;
    color: var(--muted);
  }
  .field > input {
    width: 100%;
    min-height: 38px;
    padding: 0 10px;
    border: 1px solid color-mix(in srgb, var(--muted) 60%, var(--line));
    border-radius: calc(var(--radius) * 0.6);
    font: inherit;
    /* Any smaller, and a phone zooms in on it. */
    font-size: 16px;
    color: var(--text);
    background: var(--cell);
    -webkit-user-select: text;
    user-select: text;
  }
`;
