import { html, nothing } from 'lit';
import type { Agent, Catalog } from '../../../src/center/agent-types.js';
import { isRefusal } from '../../../src/center/errors.js';
import { createAgentVersion } from '../../../src/holdem/agents/version.js';
import { playable } from '../agent-words.js';
import { button, Confirmation, heading, submit, submitButton } from '../controls.js';
import type { Screen, Shell } from '../shell.js';
import { backButton } from '../toolbar.js';
import { Conflict, differences, editOf, formOf, strategyOf, type AgentForm } from './agent-form.js';
import { renderConflict } from './conflict-view.js';
import { renderIdentity, renderStrategy } from './form-fields.js';
import { Preview } from './preview.js';

type Actions = Pick<Catalog, 'save' | 'publish' | 'discardDraft' | 'delete' | 'clone' | 'list'>;

/** The stored agent that an edit began from, and the edit. */
interface Bench {
  agent: Agent;
  form: AgentForm;
}

/** Edits that were left unsaved, by catalog and agent, so that looking at another screen loses nothing. */
const unsaved = new WeakMap<Actions, Map<string, Bench>>();

/** Carries an unsaved edit over to the agent as it is now, unless the two clash: saving then asks the person. */
function resume(left: Bench | undefined, agent: Agent): Bench {
  const form = formOf(agent);
  if (!left) return { agent, form };
  const base = formOf(left.agent);
  const theirs = differences(base, form);
  if (differences(base, left.form).some((field) => theirs.includes(field))) return left;
  return { agent, form: new Conflict(agent, base, left.form).merge(left.form) };
}

export class Laboratory implements Screen {
  readonly #shell: Shell;
  readonly #catalog: Actions;
  readonly #confirmation: Confirmation;
  readonly #preview: Preview;
  readonly #unsaved: Map<string, Bench>;
  #bench: Bench;
  #conflict?: Conflict;
  #isDeletedElsewhere = false;

  constructor(shell: Shell, catalog: Actions, agent: Agent) {
    this.#shell = shell;
    this.#catalog = catalog;
    this.#confirmation = new Confirmation(shell);
    this.#preview = new Preview(shell);
    unsaved.set(catalog, (this.#unsaved = unsaved.get(catalog) ?? new Map()));
    this.#bench = resume(this.#unsaved.get(agent.id), agent);
  }

  get #isChanged(): boolean {
    return differences(this.#bench.form, formOf(this.#bench.agent)).length > 0;
  }

  back(): void {
    this.#shell.showTab('agents');
  }

  follow(): void {
    const { agent, form } = this.#bench;
    this.#preview.follow(this.#shell.isSeen && agent.draft ? strategyOf(form).sliders : undefined);
  }

  leave(): void {
    this.#preview.follow(undefined);
  }

  render(): unknown {
    const shell = this.#shell;
    const { t } = shell.words;
    const { agent, form } = this.#bench;
    return html`<div class="page laboratory">
      <div class="head">
        <div>${backButton(shell, 'agents')}${heading(t('laboratory'))}</div>
        <p class="muted">${agent.draft ? t('draftOf', { number: agent.versions.length + 1 }) : nothing}</p>
      </div>
      <div>${this.#conflict ? this.#renderConflict(this.#conflict) : this.#renderForm(agent, form)}</div>
    </div>`;
  }

  #renderForm(agent: Agent, form: AgentForm) {
    const shell = this.#shell;
    const change = (fields: Partial<AgentForm>) =>
      this.#setBench({ ...this.#bench, form: { ...this.#bench.form, ...fields } });
    const tuning = () =>
      html`<div class="columns">
        ${renderStrategy(shell, form, change)}${this.#preview.render(strategyOf(form))}
      </div>`;
    return html`<form class="stack" @submit=${submit(shell, 'save', () => this.#save())}>
      ${renderIdentity(shell, form, change)} ${agent.draft && tuning()} ${this.#renderDock(agent, form)}
    </form>`;
  }

  #renderDock(agent: Agent, form: AgentForm) {
    const shell = this.#shell;
    const { t } = shell.words;
    const { digest } = createAgentVersion(strategyOf(form));
    return html`<div class="card row dock">
      <small class="muted" role="status">${t(this.#isChanged ? 'unsaved' : 'allSaved')}</small>
      ${
        this.#isDeletedElsewhere
          ? button(shell, 'saveAsNew', () => this.#saveAsNew(), { classes: 'primary' })
          : html`${this.#renderRemoval(agent)} ${submitButton(shell, 'save', agent.draft ? '' : 'primary')}
            ${agent.draft && this.#confirmation.render('publish', () => this.#publish(), { classes: 'primary', detail: digest })}`
      }
    </div>`;
  }

  #renderRemoval(agent: Agent) {
    const remove = (action: 'delete' | 'discardDraft') => () =>
      this.#guard(async () => {
        await this.#catalog[action](agent);
        this.#unsaved.delete(agent.id);
        this.#shell.showAgent(agent);
      });
    if (!agent.versions.length) return this.#confirmation.render('deleteAgent', remove('delete'));
    return agent.draft && this.#confirmation.render('discardDraft', remove('discardDraft'));
  }

  #renderConflict(conflict: Conflict) {
    const shell = this.#shell;
    const resolve = () => {
      this.#conflict = undefined;
      this.#setBench({ agent: conflict.theirs, form: conflict.merge(this.#bench.form) });
      return this.#save();
    };
    return html`<div class="stack">
      ${renderConflict(shell, conflict, this.#bench.form)}
      <div class="card row dock">
        ${button(shell, 'saveAsNew', () => this.#saveAsNew())}
        ${button(shell, 'saveChoice', resolve, { classes: 'primary' })}
      </div>
    </div>`;
  }

  #setBench(bench: Bench): void {
    this.#bench = bench;
    if (this.#isChanged) this.#unsaved.set(bench.agent.id, bench);
    else this.#unsaved.delete(bench.agent.id);
    this.#shell.update();
  }

  /** Turns a stale revision into a choice for the person. */
  async #guard(work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (!isRefusal(error)) throw error;
      this.#isDeletedElsewhere = error.code === 'missing';
      if (!error.current) throw error;
      const { agent, form } = this.#bench;
      this.#conflict = new Conflict(error.current, formOf(agent), form);
    }
  }

  /** With the picture itself, since the other tab may have let go of the one that a reference names. */
  #editFor(agent: Agent) {
    const edit = editOf(this.#bench.form, agent);
    return edit.portrait
      ? { ...edit, portrait: this.#shell.faces.sourceOf(edit.portrait) ?? edit.portrait }
      : edit;
  }

  async #store(): Promise<Agent> {
    const { agent, form } = this.#bench;
    if (!this.#isChanged) return agent;
    const saved = await this.#catalog.save(agent, this.#editFor(agent));
    // What was typed while the save was on its way stays in the form.
    const typed = this.#bench.form;
    const since = Object.fromEntries(differences(typed, form).map((field) => [field, typed[field]]));
    this.#setBench({ agent: saved, form: { ...formOf(saved), ...since } });
    return saved;
  }

  #save(): Promise<void> {
    return this.#guard(async () => void (await this.#store()));
  }

  #publish(): Promise<void> {
    return this.#guard(async () => {
      const agent = await this.#catalog.publish(await this.#store());
      this.#unsaved.delete(agent.id);
      this.#shell.showAgent(agent);
      this.#shell.notify(
        this.#shell.words.t('publishedNow', { name: agent.name, number: agent.versions.length }),
      );
    });
  }

  /** Keeps this edit as an identity of its own, and leaves the stored agent as the other tab made it. */
  async #saveAsNew(): Promise<void> {
    const catalog = this.#catalog;
    const { agent, form } = this.#bench;
    // Any version will do to clone from, since all that it brings is replaced.
    const [start] = playable(await catalog.list());
    const blank = await catalog.clone(start.versions[0].id, form);
    const saved = await catalog.save(blank, this.#editFor(blank));
    this.#unsaved.delete(agent.id);
    this.#shell.showLaboratory(saved);
  }
}
