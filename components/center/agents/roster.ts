import { html, nothing } from 'lit';
import type { Agent, Catalog } from '../../../src/center/agent-types.js';
import type { Tables } from '../../../src/center/table-types.js';
import { AgentPicker } from '../agent-picker.js';
import { fileButton, pageHead, type FieldEvent } from '../controls.js';
import type { Query } from '../query.js';
import type { Screen, Shell } from '../shell.js';
import { Dossier, type DossierActions } from './dossier.js';

type Actions = DossierActions & Pick<Catalog, 'import'>;

/** My Agents: the list, and the dossier of the one that is selected. */
export class Roster implements Screen {
  readonly #shell: Shell;
  readonly #catalog: Actions;
  readonly #agents: Query<Agent>;
  readonly #picker: AgentPicker;
  readonly #dossier: Dossier;
  #selected?: Agent;
  #showsRetired = false;

  constructor(shell: Shell, catalog: Actions, tables: Pick<Tables, 'create'>, agents: Query<Agent>) {
    this.#shell = shell;
    this.#catalog = catalog;
    this.#agents = agents;
    this.#picker = new AgentPicker(shell);
    this.#dossier = new Dossier(shell, catalog, tables);
  }

  select(agent: Agent): void {
    this.#selected = agent;
    this.#dossier.showLatest();
  }

  render(): unknown {
    const shell = this.#shell;
    const { t } = shell.words;
    const importFile = async (file: File) => {
      const { outcome = 'added', ...agent } = await this.#catalog.import(file);
      this.select(agent);
      shell.notify(t(outcome === 'added' ? 'imported' : `imported.${outcome}`, { name: agent.name }));
    };
    // An agent that was just published is ahead of the list, which is still being fetched again.
    const fresh = this.#selected;
    const agents = this.#agents.items?.map((agent) =>
      agent.id === fresh?.id && agent.revision < fresh.revision ? fresh : agent,
    );
    return html`<div class="page">
      ${pageHead(t('tab.agents'), t('agents.about'), fileButton(shell, 'importAgent', '.json', importFile))}
      ${agents?.length ? this.#renderRoster(agents) : nothing}
    </div>`;
  }

  #renderRoster(agents: Agent[]) {
    const isRetired = ({ hidden, origin }: Agent) => hidden && origin === 'own';
    const listed = agents.filter((agent) => !agent.hidden || (this.#showsRetired && isRetired(agent)));
    const selected = agents.find(({ id }) => id === this.#selected?.id) ?? listed[0];
    const toggle = ({ target }: FieldEvent) => {
      this.#showsRetired = target.checked;
      this.#shell.update();
    };
    return html`<div class="roster">
      <div class="stack">
        ${this.#picker.render(
          listed.map((agent) => ({ agent })),
          ({ agent }) => agent === selected,
          ({ agent }) => this.select(agent),
        )}
        ${
          agents.some(isRetired)
            ? html`<label class="check"
                ><input
                  type="checkbox"
                  .checked=${this.#showsRetired}
                  @change=${toggle}
                />${this.#shell.words.t('showRetired')}</label
              >`
            : nothing
        }
      </div>
      ${selected && this.#dossier.render(selected)}
    </div>`;
  }
}
