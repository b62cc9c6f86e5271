import { html, nothing } from 'lit';
import type { Agent, Catalog, UnsavedEdit, UnsavedEdits } from '../../../src/center/agent-types.js';
import { isRefusal } from '../../../src/center/errors.js';
import { createAgentVersion } from '../../../src/holdem/agents/version.js';
import { playable } from '../agent-words.js';
import { button, Confirmation, heading, submit, submitButton } from '../controls.js';
import type { Screen, Shell } from '../shell.js';
import { backButton } from '../toolbar.js';
import {
  Conflict,
  differences,
  editOf,
  formOf,
  fromSheet,
  strategyOf,
  toSheet,
  type AgentForm,
  type FormField,
} from './agent-form.js';
import { renderConflict } from './conflict-view.js';
import { renderIdentity, renderStrategy } from './form-fields.js';
import { Preview } from './preview.js';

type Actions = Pick<Catalog, 'edits' | 'save' | 'publish' | 'discardDraft' | 'delete' | 'clone' | 'list'>;

/** An edit, with the revision of the agent that it began from and what the fields held then. */
interface Bench {
  agent: Agent;
  base: AgentForm;
  form: AgentForm;
}

/** For a catalog that keeps no edits, so that looking at another screen still loses nothing. */
const pageEdits = new WeakMap<Actions, UnsavedEdits>();

function editsOf(catalog: Actions): UnsavedEdits {
  if (!pageEdits.has(catalog)) pageEdits.set(catalog, catalog.edits ?? new Map());
  return pageEdits.get(catalog)!;
}

const benchFor = (agent: Agent, form = formOf(agent)): Bench => ({ agent, base: formOf(agent), form });

/** Carries an unsaved edit over to the agent as it is now, unless the two clash: saving then asks the person. */
function resume(left: UnsavedEdit, agent: Agent): Bench {
  const [base, form] = [fromSheet(left.base), fromSheet(left.edited)];
  const now = formOf(agent);
  const clashes = (field: FormField) => base[field] !== now[field] && base[field] !== form[field];
  if (differences(form, now).some(clashes))
    return { agent: { ...agent, revision: left.revision }, base, form };
  return benchFor(agent, new Conflict(agent, base, form).merge(form));
}

export class Laboratory implements Screen {
  readonly #shell: Shell;
  readonly #catalog: Actions;
  readonly #confirmation: Confirmation;
  readonly #preview: Preview;
  readonly #unsaved: UnsavedEdits;
  #bench: Bench;
  #conflict?: Conflict;
  #isDeletedElsewhere = false;
  #isReady = false;
  #wasSeen = true;

  constructor(shell: Shell, catalog: Actions, agent: Agent) {
    this.#shell = shell;
    this.#catalog = catalog;
    this.#confirmation = new Confirmation(shell);
    this.#preview = new Preview(shell);
    this.#unsaved = editsOf(catalog);
    this.#bench = benchFor(agent);
    void this.#resume(agent);
  }

  get #isChanged(): boolean {
    return differences(this.#bench.form, this.#bench.base).length > 0;
  }

  back(): void {
    this.#shell.showTab('agents');
  }

  follow(): void {
    const { agent, form } = this.#bench;
    const { isSeen } = this.#shell;
    this.#preview.follow(isSeen && this.#isReady && agent.draft ? strategyOf(form).sliders : undefined);
    // Another tab may have kept an edit of its own meanwhile, and a reload should bring back the one on show.
    if (isSeen && !this.#wasSeen && this.#isChanged) this.#keep();
    this.#wasSeen = isSeen;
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
      <div>
        ${this.#conflict ? this.#renderConflict(this.#conflict) : this.#isReady ? this.#renderForm(agent, form) : nothing}
      </div>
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
        await this.#unsaved.delete(agent.id);
        this.#shell.showAgent(agent);
      });
    if (!agent.versions.length) return this.#confirmation.render('deleteAgent', remove('delete'));
    return agent.draft && this.#confirmation.render('discardDraft', remove('discardDraft'));
  }

  #renderConflict(conflict: Conflict) {
    const shell = this.#shell;
    const resolve = () => {
      this.#conflict = undefined;
      this.#setBench(benchFor(conflict.theirs, conflict.merge(this.#bench.form)));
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
    this.#keep();
    this.#shell.update();
  }

  async #resume(agent: Agent): Promise<void> {
    await this.#tell(async () => {
      const left = await this.#unsaved.get(agent.id);
      if (left) this.#setBench(resume(left, agent));
    });
    this.#isReady = true;
    this.#shell.update();
  }

  #keep(): void {
    const { agent, base, form } = this.#bench;
    const edit = { revision: agent.revision, base: toSheet(base), edited: toSheet(form) };
    void this.#tell(() =>
      this.#isChanged ? this.#unsaved.set(agent.id, edit) : this.#unsaved.delete(agent.id),
    );
  }

  /** For work that the person did not ask for, but should know has failed. */
  async #tell(work: () => unknown): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.#shell.notify(this.#shell.words.explain(error), 'refused');
    }
  }

  /** Turns a stale revision into a choice for the person. */
  async #guard(work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (!isRefusal(error)) throw error;
      this.#isDeletedElsewhere = error.code === 'missing';
      if (!error.current) throw error;
      this.#conflict = new Conflict(error.current, this.#bench.base, this.#bench.form);
    }
  }

  /** With the picture itself, since the other tab may have let go of the one that a reference names. */
  #editFor(stored: AgentForm) {
    const edit = editOf(this.#bench.form, stored);
    return edit.portrait
      ? { ...edit, portrait: this.#shell.faces.sourceOf(edit.portrait) ?? edit.portrait }
      : edit;
  }

  async #store(): Promise<Agent> {
    const { agent, base, form } = this.#bench;
    if (!this.#isChanged) return agent;
    const saved = await this.#catalog.save(agent, this.#editFor(base));
    // What was typed while the save was on its way stays in the form.
    const typed = this.#bench.form;
    const since = Object.fromEntries(differences(typed, form).map((field) => [field, typed[field]]));
    this.#setBench(benchFor(saved, { ...formOf(saved), ...since }));
    return saved;
  }

  #save(): Promise<void> {
    return this.#guard(async () => void (await this.#store()));
  }

  #publish(): Promise<void> {
    return this.#guard(async () => {
      const agent = await this.#catalog.publish(await this.#store());
      await this.#unsaved.delete(agent.id);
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
    const saved = await catalog.save(blank, this.#editFor(formOf(blank)));
    await this.#unsaved.delete(agent.id);
    this.#shell.showLaboratory(saved);
  }
}
