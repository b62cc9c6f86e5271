import { html, nothing } from 'lit';
import type { Agent } from '../../../src/center/agent-types.js';
import { HOLDEM, type TableGame, type Tables, type TableSummary } from '../../../src/center/table-types.js';
import { getGames } from '../../../src/core/registry.js';
import { gameIcon, renderPicker } from '../../panel/picker.js';
import { playable } from '../agent-words.js';
import { pageHead } from '../controls.js';
import type { Query } from '../query.js';
import type { Screen, Shell } from '../shell.js';
import { renderTableRow } from '../tables/table-row.js';
import type { Extensions } from './extensions.js';
import { HoldemSetup } from './holdem-setup.js';

type Dealer = Pick<Tables, 'create' | 'games' | 'turnMs'>;
type Queries = { agents: Query<Agent>; tables: Query<TableSummary> };

export class Lobby implements Screen {
  readonly #shell: Shell;
  readonly #dealer: Dealer;
  readonly #queries: Queries;
  readonly #extensions: Extensions;
  readonly #setup: HoldemSetup;
  #unfinished?: TableSummary;

  constructor(shell: Shell, dealer: Dealer, queries: Queries, extensions: Extensions) {
    this.#shell = shell;
    this.#dealer = dealer;
    this.#queries = queries;
    this.#extensions = extensions;
    this.#setup = new HoldemSetup(shell, dealer);
  }

  render(): unknown {
    const shell = this.#shell;
    const { t } = shell.words;
    const agents = this.#queries.agents.items;
    const tables = this.#queries.tables.items;
    // A table that is about to open must not push the page down on its way.
    if (!shell.isPending('deal')) this.#unfinished = tables?.find(({ status }) => status !== 'finished');
    const unfinished = this.#unfinished;
    return html`<div class="page">
      ${pageHead(t('lobby.title'), t('lobby.about'))}
      ${
        agents && tables
          ? html`${unfinished && html`<div class="card resume">${renderTableRow(shell, unfinished)}</div>`}
              ${this.#setup.render(playable(agents))}
              <div class="extensions">${this.#extensions.render()}</div>
              ${this.#renderGames()}`
          : nothing
      }
    </div>`;
  }

  #renderGames() {
    const shell = this.#shell;
    const { t } = shell.words;
    const tableGames = this.#dealer.games ?? [];
    const games = getGames()
      .map(({ id }) => id)
      .filter((id) => id !== HOLDEM);
    if (!games.length && !tableGames.length) return nothing;
    return html`<h3>${t('otherGames')}</h3>
      ${
        tableGames.length
          ? html`<div class="picker">${tableGames.map((game) => this.#renderTableGame(game))}</div>`
          : nothing
      }
      ${renderPicker(shell.element, games, (id) => shell.attempt('openGame', () => shell.showGame(id)))}`;
  }

  #renderTableGame(game: TableGame) {
    const shell = this.#shell;
    const start = async () => shell.showRoom(await this.#dealer.create({ gameId: game.id }));
    return html`<button class="game" data-game=${game.id} @click=${() => shell.attempt('deal', start)}>
      <span class="icon">${gameIcon(game)}</span><b>${game.title}</b><small>${game.description}</small>
    </button>`;
  }
}
