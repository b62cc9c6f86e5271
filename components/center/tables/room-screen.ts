import { html, nothing } from 'lit';
import type { TableContext, TableRenderer } from '../../../src/center/slot-types.js';
import { findTableRenderer } from '../../../src/center/slot-contents.js';
import {
  HOLDEM,
  type ReplayKind,
  type Room,
  type RoomView,
  type Tables,
} from '../../../src/center/table-types.js';
import type { TableState } from '../../../src/holdem/table/state.js';
import { SoundSwitch } from '../../../src/runtime/sound.js';
import type { TableDownload } from '../../holdem/actions.js';
import { download } from '../../shared/download.js';
import { Disclosure } from '../../shared/disclosure.js';
import { icon } from '../../shared/icon.js';
import { button, Confirmation, heading } from '../controls.js';
import { ICONS } from '../icons.js';
import type { Screen, Shell } from '../shell.js';
import { backButton, exitButton } from '../toolbar.js';
import { renderGenericTable } from './generic-table.js';
import { renderHoldemTable, settingsOf } from './holdem-table.js';

type Owner = Pick<Tables, 'close' | 'rematch' | 'replay'>;

/** What a registered renderer last drew, and from what. */
interface Drawing {
  renderer: TableRenderer;
  life: AbortController;
  view?: RoomView;
  language?: string;
  content?: unknown;
}

/** An open table: one toolbar, and the game's renderer in the rest. */
export class RoomScreen implements Screen {
  readonly #shell: Shell;
  readonly #owner: Owner;
  readonly #id: string;
  readonly #options: Disclosure;
  readonly #downloads: Disclosure;
  readonly #confirmation: Confirmation;
  readonly #sound = new SoundSwitch();
  /** Let go while the element is out of the page, and opened again when it is back. */
  #room?: Room;
  #unsubscribe?: () => void;
  #isRunning = false;
  #drawing?: Drawing;

  constructor(shell: Shell, room: Room, owner: Owner) {
    this.#shell = shell;
    this.#owner = owner;
    this.#id = room.view.table.id;
    this.#room = room;
    this.#unsubscribe = room.subscribe(() => shell.update());
    this.#confirmation = new Confirmation(shell);
    this.#options = new Disclosure(shell.element, () => this.#confirmation.cancel());
    this.#downloads = new Disclosure(shell.element);
  }

  back(): void {
    this.#shell.showTab('lobby');
  }

  follow(): void {
    const shell = this.#shell;
    const { isSeen, element } = shell;
    if (!element.isConnected) return this.leave();
    if (!this.#room) {
      const reopen = () => shell.showRoom({ id: this.#id }).catch(() => shell.showTab('tables'));
      if (!shell.isPending('openTable')) void shell.attempt('openTable', reopen);
      return;
    }
    this.#sound.on = settingsOf(shell).read<boolean>('sound') ?? !!element.sound;
    if (isSeen === this.#isRunning) return;
    this.#room.setRunning((this.#isRunning = isSeen));
    if (!isSeen) this.#sound.rest();
  }

  leave(): void {
    this.#unsubscribe?.();
    this.#room?.leave();
    this.#drawing?.life.abort();
    this.#sound.close();
    for (const menu of [this.#options, this.#downloads]) {
      menu.close(false);
      this.#shell.element.removeController(menu);
    }
    this.#room = this.#unsubscribe = this.#drawing = undefined;
  }

  renderToolbar(): unknown {
    const shell = this.#shell;
    const { t } = shell.words;
    return html`${backButton(shell, 'lobby')}${exitButton(shell)}
    ${this.#options.render({
      label: html`${icon(ICONS.more)}<span>${t('roomOptions')}</span>`,
      name: t('roomOptions'),
      classes: 'end',
      content: () => this.#renderOptions(),
    })}`;
  }

  render(): unknown {
    const room = this.#room;
    if (!room) return nothing;
    const { connection, problem, table } = room.view;
    if (connection === 'elsewhere') return this.#renderStop('elsewhere', 'takeOver');
    if (connection === 'lost') return this.#renderStop('lost', 'reconnect', problem);
    if (table.status === 'waiting') return this.#renderStop('waiting', 'recover');
    const context = {
      ...room.view,
      language: this.#shell.words.language,
      act: (action: unknown) => this.#shell.attempt('act', () => room.act(action)),
    };
    const drawn = this.#draw(room.view, context);
    if (drawn === undefined && table.gameId === HOLDEM) return this.#renderHoldem(room, context.act);
    return html`<div class="slot">${drawn ?? renderGenericTable(context, this.#shell.words.t)}</div>
      ${table.status === 'finished' ? this.#renderFooter() : this.#renderAway(room)}`;
  }

  #renderOptions() {
    const shell = this.#shell;
    const { t } = shell.words;
    const table = this.#room?.view.table;
    const toggleSound = () => {
      settingsOf(shell).write('sound', !this.#sound.on);
      shell.update();
    };
    const close = async () => {
      await this.#owner.close(this.#id);
      shell.showTab('lobby');
      shell.notify(t('roomClosed'));
    };
    return html`<label class="check"
        ><input type="checkbox" .checked=${this.#sound.on} @change=${toggleSound} />${t('sound')}</label
      >
      ${table?.role === 'owner' && table.status !== 'finished' ? this.#confirmation.render('closeRoom', close) : nothing}`;
  }

  /** Why there is no play, and the way on if the client offers one. */
  #renderStop(reason: string, remedy: 'takeOver' | 'reconnect' | 'recover', detail?: string) {
    const shell = this.#shell;
    const room = this.#room!;
    const isOffered = room[remedy] && (remedy !== 'recover' || room.view.table.role === 'owner');
    return html`<div class="empty" role="status">
      ${heading(shell.words.t(`room.${reason}`))}
      <p class="muted">${detail ?? shell.words.t(`room.${reason}.about`)}</p>
      ${isOffered ? button(shell, remedy, () => room[remedy]?.(), { classes: 'primary' }) : nothing}
    </div>`;
  }

  /** Undefined when the game has no renderer, or one that throws. */
  #draw(view: RoomView, context: Omit<TableContext, 'signal'>): unknown {
    const renderer = findTableRenderer(view.table.gameId);
    if (renderer !== this.#drawing?.renderer) {
      this.#drawing?.life.abort();
      this.#drawing = renderer && { renderer, life: new AbortController() };
    }
    const drawing = this.#drawing;
    if (drawing && (drawing.view !== view || drawing.language !== context.language)) {
      Object.assign(drawing, { view, language: context.language, content: undefined });
      try {
        drawing.content = drawing.renderer({ ...context, signal: drawing.life.signal }) ?? nothing;
      } catch (error) {
        this.#shell.notify(this.#shell.words.explain(error), 'refused');
      }
    }
    return drawing?.content;
  }

  #renderHoldem(room: Room, act: TableContext['act']) {
    const shell = this.#shell;
    const offer = (name: 'next' | 'returnToTable') =>
      room[name] && (() => shell.attempt(name, () => room[name]?.()));
    // A Hold'em room's projection is the engine's, by the client's contract.
    return renderHoldemTable(shell, room.view as TableState, {
      act,
      next: offer('next'),
      returnToTable: offer('returnToTable'),
      rematch: this.#isOwner ? () => shell.attempt('rematch', () => this.#rematch()) : undefined,
      lobby: () => shell.showTab('lobby'),
      downloads: this.#listDownloads(),
      sound: (name) => this.#sound.play(name),
    });
  }

  #renderAway(room: Room) {
    if (!room.view.away || !room.returnToTable) return nothing;
    return html`<div class="row room-footer">
      <span role="status">${this.#shell.words.t('status.away')}</span>
      ${button(this.#shell, 'returnToTable', () => room.returnToTable?.(), { classes: 'primary' })}
    </div>`;
  }

  /** Hold'em's own standings offer the same, so its table has no footer. */
  #renderFooter() {
    const shell = this.#shell;
    const { t } = shell.words;
    const content = () =>
      this.#listDownloads().map(
        ({ label, note, save }) =>
          html`<button @click=${save}>${label}</button><small class="muted">${note}</small>`,
      );
    return html`<div class="row room-footer">
      <b role="status">${t('status.finished')}</b>
      ${this.#isOwner ? button(shell, 'rematch', () => this.#rematch(), { classes: 'primary' }) : nothing}
      ${this.#downloads.render({ label: t('downloads'), classes: 'up end', content })}
    </div>`;
  }

  get #isOwner(): boolean {
    return this.#room?.view.table.role === 'owner';
  }

  async #rematch(): Promise<void> {
    await this.#shell.showRoom(await this.#owner.rematch(this.#id));
  }

  #listDownloads(): TableDownload[] {
    const shell = this.#shell;
    const { t } = shell.words;
    const gameId = this.#room?.view.table.gameId;
    const offered: Record<ReplayKind, boolean> = {
      public: true,
      referee: this.#isOwner,
      phh: gameId === HOLDEM,
    };
    const save = async (kind: ReplayKind) => {
      const text = await this.#owner.replay(this.#id, kind);
      if (kind === 'phh') download(`${gameId}-${this.#id}.phhs`, text, 'application/toml');
      else download(`${gameId}-${this.#id}-${kind}.json`, text);
    };
    return (['public', 'phh', 'referee'] as const)
      .filter((kind) => offered[kind])
      .map((kind) => ({
        label: t(`replay.${kind}`),
        note: t(`replay.${kind}.about`),
        save: () => shell.attempt(`replay.${kind}`, () => save(kind)),
      }));
  }
}
