// Asking for a name: put the field in a form, and call `connectAsNamed` when that is submitted. Its texts are `online.*`.
import { html } from 'lit';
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
