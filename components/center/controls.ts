import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { createRef, ref } from 'lit/directives/ref.js';
import { icon } from '../shared/icon.js';
import { ICONS } from './icons.js';
import type { Shell } from './shell.js';

const PAGE_LENGTH = 12;

export type FieldEvent = Event & { target: HTMLInputElement };

interface ButtonLook {
  classes?: string;
  icon?: keyof typeof ICONS;
}

/** A button for the text `key`. It shows that its work is pending, without losing the focus as `disabled` would. */
export const button = (shell: Shell, key: string, work: () => unknown, look: ButtonLook = {}) =>
  html`<button
    type="button"
    class=${look.classes ?? ''}
    aria-disabled=${shell.isPending(key)}
    @click=${() => shell.attempt(key, work)}
  >
    ${look.icon && icon(ICONS[look.icon])}<span>${shell.words.t(key)}</span>
  </button>`;

export const iconButton = (name: string, face: keyof typeof ICONS, press: () => void) =>
  html`<button type="button" class="quiet" aria-label=${name} title=${name} @click=${press}>
    ${icon(ICONS[face])}
  </button>`;

/** A sandboxed frame submits no form, so the button fires the event itself. Enter in a field clicks it too. */
function send(event: Event & { currentTarget: HTMLButtonElement }): void {
  event.preventDefault();
  const { form } = event.currentTarget;
  if (form?.reportValidity()) form.dispatchEvent(new Event('submit', { cancelable: true }));
}

export const submitButton = (shell: Shell, key: string, classes = 'primary') =>
  html`<button class=${classes} aria-disabled=${shell.isPending(key)} @click=${send}>
    ${shell.words.t(key)}
  </button>`;

/** The `submit` listener that goes with `submitButton`. */
export const submit = (shell: Shell, key: string, work: () => unknown) => (event: Event) => {
  event.preventDefault();
  void shell.attempt(key, work);
};

export function fileButton(shell: Shell, key: string, accept: string, use: (file: File) => unknown) {
  const input = createRef<HTMLInputElement>();
  const chosen = ({ target }: FieldEvent) => {
    const file = target.files?.[0];
    // Otherwise the same file could not be chosen twice.
    target.value = '';
    // A file chosen in another window is no `Blob` of this one until it is wrapped.
    if (file) void shell.attempt(key, () => use(new File([file], file.name, file)));
  };
  return html`<span class="file">
    ${button(shell, key, () => input.value?.click(), { icon: 'upload' })}
    <input ${ref(input)} type="file" hidden accept=${accept} @change=${chosen} />
  </span>`;
}

export const field = (label: string, control: unknown) =>
  html`<label class="field"><span>${label}</span>${control}</label>`;

/** A labelled list of `[value, text]` choices. */
export const choice = <T>(
  label: string,
  options: readonly (readonly [T, string])[],
  chosen: T,
  choose: (value: T) => void,
) =>
  field(
    label,
    html`<select @change=${({ target }: FieldEvent) => choose(options[+target.value][0])}>
      ${options.map(
        ([value, text], index) =>
          html`<option value=${index} .selected=${live(value === chosen)}>${text}</option>`,
      )}
    </select>`,
  );

/** A share from 0 to 1 as a bar. The figure must stand beside it. */
export const bar = (share: number) =>
  html`<span class="bar"><i .style=${`width:${Math.min(1, share) * 100}%`}></i></span>`;

export const heading = (text: string) => html`<h2 tabindex="-1" data-first>${text}</h2>`;

/** The top of a tab: its title, a line about it, and perhaps a button. */
export const pageHead = (title: string, about: string, tool: unknown = nothing) =>
  html`<div class="head">
    <div>
      ${heading(title)}
      <p class="muted">${about}</p>
    </div>
    ${tool}
  </div>`;

/** The second step of something that cannot be undone. Only one question is open at a time. */
export class Confirmation {
  readonly #shell: Shell;
  #asking?: string;

  constructor(shell: Shell) {
    this.#shell = shell;
  }

  cancel(): void {
    this.#asking = undefined;
    this.#shell.update();
  }

  /** `key` names four texts: the button, `.warning`, `.yes` and `.no`. `subject` tells rows of a list apart. */
  render(key: string, work: () => unknown, { classes = 'danger', subject = '', detail = '' } = {}) {
    const shell = this.#shell;
    const { t } = shell.words;
    const question = `${key}/${subject}`;
    const confirm = async () => {
      try {
        await work();
      } finally {
        this.cancel();
      }
    };
    const escape = (event: KeyboardEvent) => {
      if (event.key !== 'Escape') return;
      event.preventDefault();
      event.stopPropagation();
      this.cancel();
    };
    return html`<div class="confirmation">
      ${
        this.#asking === question
          ? html`<div role="alertdialog" aria-label=${t(key)} aria-describedby="warning" @keydown=${escape}>
              <p id="warning">${t(`${key}.warning`)} ${detail && html`<code>${detail}</code>`}</p>
              <div class="row">
                <button type="button" data-first @click=${() => this.cancel()}>${t(`${key}.no`)}</button>
                ${button(shell, `${key}.yes`, confirm, { classes })}
              </div>
            </div>`
          : button(shell, key, () => (this.#asking = question), {
              classes: classes === 'danger' ? 'plain' : classes,
            })
      }
    </div>`;
  }
}

/** Shows a long list a page at a time, so that no screen takes long to open. */
export class Pager {
  readonly #shell: Shell;
  #length = PAGE_LENGTH;

  constructor(shell: Shell) {
    this.#shell = shell;
  }

  reset(): void {
    this.#length = PAGE_LENGTH;
  }

  render<T>(items: readonly T[], renderItem: (item: T) => unknown, classes = '') {
    const showMore = () => (this.#length += PAGE_LENGTH);
    return html`<ul class="list ${classes}">
      ${items.slice(0, this.#length).map((item) => html`<li>${renderItem(item)}</li>`)}
      ${
        items.length > this.#length
          ? html`<li class="more">${button(this.#shell, 'showMore', showMore, { classes: 'plain' })}</li>`
          : nothing
      }
    </ul>`;
  }
}
