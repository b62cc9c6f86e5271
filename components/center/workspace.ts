import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Agent } from '../../src/center/agent-types.js';
import type { GameCenterClient } from '../../src/center/client.js';
import type { Recording } from '../../src/holdem/frames.js';
import type { TableSummary } from '../../src/center/table-types.js';
import { getGame } from '../../src/core/registry.js';
import type { CenterRooms } from '../online/center-rooms.js';
import { fetchFrame } from '../shared/fetch-ahead.js';
import { icon } from '../shared/icon.js';
import { Late } from '../shared/late.js';
import { ArenaScreen } from './arena/arena-screen.js';
import { iconButton } from './controls.js';
import { DataMenu } from './data-menu.js';
import { Faces } from './faces.js';
import { ICONS } from './icons.js';
import { Laboratory } from './agents/laboratory.js';
import { Roster } from './agents/roster.js';
import { Extensions } from './lobby/extensions.js';
import { gameScreen } from './lobby/game-screen.js';
import { Lobby } from './lobby/lobby.js';
import { Query } from './query.js';
import type { CenterElement, Screen, Shell, Tab } from './shell.js';
import { TableList } from './tables/table-list.js';
import { exitButton } from './toolbar.js';
import type { Words } from './words.js';

const TABS: readonly Tab[] = ['lobby', 'agents', 'arena', 'tables'];

/** The screens over one client, and the way between them. It hands each screen only the actions that it needs. */
export class Workspace implements Shell {
  readonly faces: Faces;
  isSeen = false;

  readonly #queries;
  readonly #tabs;
  readonly #extensions: Extensions;
  readonly #dataMenu: DataMenu;
  readonly #friendRooms: Late<CenterRooms>;
  readonly #pending = new Set<string>();
  #tab: Tab;
  #screen: Screen;
  #notice?: { text: string; tone: 'done' | 'refused' };
  #unsubscribe?: () => void;
  #isDestroyed = false;

  constructor(
    readonly element: CenterElement,
    readonly client: GameCenterClient,
    public words: Words,
  ) {
    const { agents, tables, arena } = client;
    const queries = (this.#queries = {
      agents: new Query(this, () => agents.list()),
      tables: new Query(this, () => tables.list()),
      reports: new Query(this, () => arena.list()),
    });
    this.faces = new Faces(agents, () => this.update());
    this.#extensions = new Extensions(this, client);
    this.#friendRooms = new Late(element, async () =>
      (await import('../online/center-rooms.js')).CenterRooms.open(this),
    );
    this.#dataMenu = new DataMenu(this, client);
    this.#tabs = {
      lobby: new Lobby(this, tables, queries, this.#extensions),
      agents: new Roster(this, agents, tables, queries.agents),
      arena: new ArenaScreen(this, arena, queries),
      tables: new TableList(this, tables, queries.tables),
    };
    // A run that was left behind goes on, and must not do so unseen.
    this.#tab = this.#tabs.arena.isRunning ? 'arena' : 'lobby';
    this.#screen = this.#tabs[this.#tab];
  }

  get friendRooms(): CenterRooms | undefined {
    return this.element.server ? this.#friendRooms.part : undefined;
  }

  /** Called before each render, with what the page is like now. */
  follow(words: Words, isConnected: boolean, isSeen: boolean): void {
    Object.assign(this, { words, isSeen });
    if (isConnected !== !!this.#unsubscribe) this.#listen(isConnected);
    for (const part of new Set<Pick<Screen, 'follow'>>([this.#screen, this.#tabs.arena, this.#extensions]))
      part.follow?.();
    if (this.element.server && !this.#friendRooms.error) void this.#friendRooms.load();
    this.#friendRooms.part?.follow();
  }

  destroy(): void {
    this.#isDestroyed = true;
    this.#listen(false);
    this.#screen.leave?.();
    this.#tabs.arena.cancel();
    this.#extensions.clear();
    this.#friendRooms.part?.stop();
  }

  update(): void {
    this.element.requestUpdate();
  }

  notify(text: string, tone: 'done' | 'refused' = 'done'): void {
    this.#notice = { text, tone };
    this.update();
  }

  async attempt(name: string, work: () => unknown): Promise<void> {
    if (this.isPending(name)) return;
    this.#pending.add(name);
    this.#dismiss();
    try {
      await work();
    } catch (error) {
      this.notify(this.words.explain(error), 'refused');
    }
    this.#pending.delete(name);
    this.update();
  }

  isPending(name: string): boolean {
    return this.#pending.has(name);
  }

  /** False on a tab's own screen. */
  goBack(): boolean {
    const screen = this.#screen;
    if (!screen.back) return false;
    screen.back();
    this.update();
    return true;
  }

  showTab(tab: Tab): void {
    this.#show(this.#tabs[tab], tab);
    if (tab === 'lobby' || tab === 'tables') this.friendRooms?.refresh();
  }

  showAgent(agent: Agent): void {
    this.#tabs.agents.select(agent);
    this.showTab('agents');
  }

  showLaboratory(agent: Agent): void {
    this.#tabs.agents.select(agent);
    this.#show(new Laboratory(this, this.client.agents, agent), 'agents');
  }

  async showGame(id: string): Promise<void> {
    // The frame's bar holds the only way back, so the lobby stays until it has come.
    await fetchFrame(this.element, getGame(id));
    this.#show(gameScreen(this, id));
  }

  async showRoom({ id }: Pick<TableSummary, 'id'>): Promise<void> {
    const { RoomScreen } = await import('./tables/room-screen.js');
    const { tables } = this.client;
    const room = await tables.open(id);
    this.#show(new RoomScreen(this, room, tables));
  }

  async showRecording(recording: Recording): Promise<void> {
    const { replayScreen } = await import('./tables/framed.js');
    this.#show(replayScreen(this, recording));
  }

  render(): unknown {
    const screen = this.#screen;
    const fit = screen.isFramed ? 'framed' : 'scrolling';
    return html`
      ${screen.isFramed ? nothing : html`<div part="toolbar" class="toolbar">${this.#renderTabs()}</div>`}
      ${this.#dataMenu.renderWarning()}
      <div role="status">${this.#renderNotice('done')}</div>
      <div role="alert">${this.#renderNotice('refused')}</div>
      ${keyed(screen, html`<div part="screen" class="screen ${fit}">${screen.render()}</div>`)}
      ${screen === this.#tabs.agents ? this.#dataMenu.renderOffer(this.#queries.agents.items) : nothing}
    `;
  }

  #renderTabs() {
    const { t } = this.words;
    return html`<b class="brand">${t('title')}</b>
      <nav aria-label=${t('title')}>
        ${TABS.map(
          (tab) =>
            html`<button
              aria-current=${tab === this.#tab ? 'page' : nothing}
              @click=${() => this.showTab(tab)}
            >
              ${icon(ICONS[tab])}<span>${t(`tab.${tab}`)}</span>
            </button>`,
        )}
      </nav>
      ${this.element.exitLabel?.trim() ? exitButton(this) : nothing} ${this.#dataMenu.render()}`;
  }

  #renderNotice(tone: 'done' | 'refused') {
    if (this.#notice?.tone !== tone) return nothing;
    return html`<p class="notice ${tone}">
      ${icon(tone === 'done' ? ICONS.done : ICONS.warning)}<span>${this.#notice.text}</span>
      ${iconButton(this.words.t('dismiss'), 'close', () => this.#dismiss())}
    </p>`;
  }

  #dismiss(): void {
    this.#notice = undefined;
    this.update();
  }

  #show(screen: Screen, tab = this.#tab): void {
    if (this.#isDestroyed) return screen.leave?.();
    if (screen !== this.#screen) this.#screen.leave?.();
    this.#screen = screen;
    this.#tab = tab;
    this.#dismiss();
  }

  #listen(isWanted: boolean): void {
    const changed = (topics: readonly string[]) => {
      for (const [topic, query] of Object.entries(this.#queries))
        if (topics.includes(topic)) query.invalidate();
      this.update();
    };
    this.#unsubscribe?.();
    this.#unsubscribe = isWanted ? this.client.subscribe(changed) : undefined;
    // Anything may have changed while nobody was listening.
    for (const query of Object.values(this.#queries)) query.invalidate();
  }
}
