import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { TableContext, TableRenderer } from '../../../src/center/slot-types.js';
import { findTableRenderer } from '../../../src/center/slots.js';
import {
  HOLDEM,
  type ReplayKind,
  type Room,
  type RoomView,
  type Tables,
} from '../../../src/center/table-types.js';
import { explain } from '../../../src/core/faults.js';
import type { GameEntry } from '../../../src/core/registry.js';
import { errorOf } from '../../../src/core/room.js';
import type { Recording } from '../../../src/holdem/frames.js';
import type { Projection } from '../../../src/holdem/projection.js';
import { holeCardsIn } from '../../../src/holdem/review.js';
import { listActions } from '../../../src/holdem/table/words.js';
import { RoomSession, type SeatControls, type TableFace } from '../../../src/runtime/room-session.js';
import type { Session, SessionHost } from '../../../src/runtime/session.js';
import { HoldemFace } from '../../holdem/face.js';
import { renderDownloads, type TableDownload } from '../../holdem/panels.js';
import { MatchReview } from '../../holdem/review.js';
import { download } from '../../shared/download.js';
import { Disclosure } from '../../shared/disclosure.js';
import { icon } from '../../shared/icon.js';
import { button, Confirmation, heading } from '../controls.js';
import { ICONS } from '../icons.js';
import { renderFramed } from '../lobby/game-screen.js';
import type { Screen, Shell } from '../shell.js';
import { entryOf, replayScreen } from './framed.js';
import { renderGenericTable } from './generic-table.js';

type Owner = Pick<Tables, 'close' | 'games' | 'rematch' | 'replay'>;

/** Why there is no play, and the member of a room that is the way on. */
const REMEDIES = { elsewhere: 'takeOver', lost: 'reconnect', waiting: 'recover' } as const;

const haltOf = ({ connection, table }: RoomView) =>
  connection !== 'live' ? connection : table.status === 'waiting' ? table.status : undefined;

/** By the client's contract, a Hold'em room that has begun has the engine's projection. */
const isHoldem = (view: RoomView): view is RoomView & { projection: Projection } =>
  view.table.gameId === HOLDEM && view.table.status !== 'waiting' && !!view.projection;

/** What a registered renderer last drew, and from what. */
interface Drawing {
  renderer: TableRenderer;
  life: AbortController;
  view?: RoomView;
  language?: string;
  content?: unknown;
}

/** An open table in the game frame. Hold'em is drawn on the frame's stage, and anything else is laid over it. */
export class RoomScreen implements Screen {
  readonly isFramed = true;
  readonly #shell: Shell;
  readonly #owner: Owner;
  readonly #room: Room;
  readonly #id: string;
  readonly #entry: GameEntry;
  readonly #options: Disclosure;
  readonly #downloads: Disclosure;
  readonly #confirmation: Confirmation;
  /** The room is let go while the element is out of the page, and opened again when it is back. */
  #hasLeft = false;
  #host?: SessionHost;
  #controls?: SeatControls;
  #holdem?: HoldemFace;
  #drawing?: Drawing;
  #review?: MatchReview;
  /** A hand of the review, which is shown in the table's place. */
  #replay?: Screen;

  constructor(shell: Shell, room: Room, owner: Owner) {
    const { id, gameId } = room.view.table;
    this.#shell = shell;
    this.#owner = owner;
    this.#room = room;
    this.#id = id;
    this.#entry = entryOf(gameId, (host) => this.#openSession(host));
    this.#confirmation = new Confirmation(shell);
    this.#options = new Disclosure(shell.element, () => this.#confirmation.cancel());
    this.#downloads = new Disclosure(shell.element);
  }

  back(): void {
    if (this.#replay) this.#showHand();
    else this.#shell.showTab('lobby');
  }

  follow(): void {
    const shell = this.#shell;
    if (!shell.element.isConnected) return this.leave();
    if (this.#hasLeft) {
      const reopen = () => shell.showRoom({ id: this.#id }).catch(() => shell.showTab('tables'));
      if (!shell.isPending('openTable')) void shell.attempt('openTable', reopen);
      return;
    }
    this.#host?.setPaused('menu', this.#options.isOpen);
    this.#draw();
  }

  leave(): void {
    if (this.#hasLeft) return;
    this.#hasLeft = true;
    this.#room.leave();
    this.#review?.close();
    this.#drawing?.life.abort();
    for (const menu of [this.#options, this.#downloads]) {
      menu.close(false);
      this.#shell.element.removeController(menu);
    }
  }

  render(): unknown {
    return this.#hasLeft ? nothing : keyed(this.#replay, this.#replay?.render() ?? this.#renderRoom());
  }

  #showHand(recording?: Recording): void {
    this.#replay = recording && replayScreen(this.#shell, recording, { toReview: () => this.#showHand() });
    this.#shell.update();
  }

  #renderRoom() {
    const shell = this.#shell;
    const { view } = this.#room;
    const { gameId } = view.table;
    const label =
      gameId === HOLDEM ? undefined : (this.#owner.games?.find(({ id }) => id === gameId)?.title ?? gameId);
    const framed = { entry: this.#entry, label, isHalted: !!haltOf(view), tools: this.#renderOptions() };
    return renderFramed(shell, framed, this.#renderTable());
  }

  #openSession(host: SessionHost): Session {
    const shell = this.#shell;
    const holdem = (this.#holdem = new HoldemFace(host, () => ({
      rematch: this.#isOwner ? () => shell.attempt('rematch', () => this.#rematch()) : undefined,
      lobby: () => this.back(),
      downloads: this.#listDownloads(),
      review: this.#reviewOf(),
    })));
    holdem.table.portraitOf = ({ portrait }) => shell.faces.sourceOf(portrait);
    this.#host = host;
    const face: TableFace<RoomView> = {
      judge(view) {
        const { score = 0, hud, outcome } = isHoldem(view) ? holdem.judge(view) : {};
        const isOver = view.table.status === 'finished';
        return { score, hud: { ...hud, score: null }, outcome: isOver ? (outcome ?? 'finished') : null };
      },
      show: (_, controls) => {
        this.#controls = controls;
        this.#draw();
        shell.update();
      },
      key: (event) => holdem.key(event),
      command: (command, pressed) => holdem.command(command, pressed),
      refresh: () => {
        holdem.refresh();
        // The frame's texts may come later than the Center's.
        delete this.#drawing?.view;
        shell.update();
      },
      destroy: () => holdem.destroy(),
    };
    // The replays of other games are in no format that the page could count on.
    const replay = async () =>
      isHoldem(this.#room.view) ? JSON.parse(await this.#owner.replay(this.#id, 'public')) : null;
    return new RoomSession(host, face, {
      seat: async () => ({ room: this.#room, unranked: true, replay }),
      refused: (error) => this.#explain(error),
    });
  }

  /** Only the owner can have the cards that were never shown, and takes just their own. */
  #reviewOf(): MatchReview | undefined {
    const { view } = this.#room;
    const seat = isHoldem(view) ? view.projection.seat : null;
    if (seat === null) return;
    const read = async (kind: ReplayKind) => JSON.parse(await this.#owner.replay(this.#id, kind));
    const load = async () => ({
      seat,
      replay: await read('public'),
      cards: this.#isOwner ? holeCardsIn(await read('referee'), seat) : [],
    });
    return (this.#review ??= new MatchReview(load, (recording) => this.#showHand(recording)));
  }

  #explain(error: unknown): void {
    this.#shell.notify(this.#shell.words.explain(error), 'refused');
  }

  /** Has the game's registered renderer draw it, or else the Hold'em table if it is one. */
  #draw(): void {
    const { view } = this.#room;
    const [controls, holdem] = [this.#controls, this.#holdem];
    if (!controls || !holdem || this.#hasLeft || this.#replay) return;
    if (haltOf(view)) return holdem.lay();
    const { words } = this.#shell;
    const renderer = findTableRenderer(view.table.gameId);
    if (renderer !== this.#drawing?.renderer) {
      this.#drawing?.life.abort();
      this.#drawing = renderer && { renderer, life: new AbortController() };
    }
    const drawing = this.#drawing;
    if (drawing && (drawing.view !== view || drawing.language !== words.language)) {
      Object.assign(drawing, { view, language: words.language, content: undefined });
      try {
        drawing.content =
          drawing.renderer({ ...this.#contextOf(controls), signal: drawing.life.signal }) ?? nothing;
      } catch (error) {
        this.#explain(error);
      }
    }
    if (drawing?.content === undefined && isHoldem(view)) holdem.show(view, controls);
    else holdem.lay();
  }

  #contextOf({ act }: SeatControls): Omit<TableContext, 'signal'> {
    const { view } = this.#room;
    // A client knows no language, so Hold'em's moves are named again in the page's.
    const legal = isHoldem(view) && view.legalActions.length > 0 && view.projection.legal;
    const legalActions =
      legal && this.#host ? listActions(legal, this.#host.t, this.#shell.words.whole) : view.legalActions;
    return { ...view, legalActions, language: this.#shell.words.language, act };
  }

  #renderTable() {
    const { view } = this.#room;
    const controls = this.#controls;
    const halt = haltOf(view);
    if (halt) return this.#renderHalt(halt);
    if (!controls || this.#holdem?.table.state) return nothing;
    return html`<div class="laid" aria-busy=${controls.isPending}>
      <div class="slot">
        ${this.#drawing?.content ?? renderGenericTable(this.#contextOf(controls), this.#shell.words.t)}
      </div>
      ${view.table.status === 'finished' ? this.#renderFooter() : this.#renderAway(controls)}
    </div>`;
  }

  /** The game stands still for as long as this is open. */
  #renderOptions() {
    if (!this.#isOwner || this.#room.view.table.status === 'finished') return nothing;
    const shell = this.#shell;
    const { t } = shell.words;
    const close = async () => {
      await this.#owner.close(this.#id);
      shell.showTab('lobby');
      shell.notify(t('roomClosed'));
    };
    return this.#options.render({
      label: icon(ICONS.more),
      name: t('roomOptions'),
      classes: 'end',
      content: () => this.#confirmation.render('closeRoom', close),
    });
  }

  #renderHalt(reason: keyof typeof REMEDIES) {
    const shell = this.#shell;
    const room = this.#room;
    const remedy = REMEDIES[reason];
    const isOffered = room[remedy] && (remedy !== 'recover' || this.#isOwner);
    const { t } = shell.words;
    const problem = reason === 'lost' && explain(errorOf(room.view), t);
    return html`<div class="empty" role="status">
      ${heading(t(`room.${reason}`))}
      <p class="muted">${problem || t(`room.${reason}.about`)}</p>
      ${isOffered ? button(shell, remedy, () => room[remedy]?.(), { classes: 'primary' }) : nothing}
    </div>`;
  }

  #renderAway({ returnToTable }: SeatControls) {
    if (!this.#room.view.away || !returnToTable) return nothing;
    return html`<div class="row room-footer">
      <span role="status">${this.#shell.words.t('status.away')}</span>
      ${button(this.#shell, 'returnToTable', returnToTable, { classes: 'primary' })}
    </div>`;
  }

  /** Hold'em's own standings offer the same, so its table has no footer. */
  #renderFooter() {
    const shell = this.#shell;
    const { t } = shell.words;
    return html`<div class="row room-footer">
      <b role="status">${t('status.finished')}</b>
      ${this.#isOwner ? button(shell, 'rematch', () => this.#rematch(), { classes: 'primary' }) : nothing}
      ${renderDownloads(this.#downloads, t('downloads'), this.#listDownloads())}
    </div>`;
  }

  get #isOwner(): boolean {
    return this.#room.view.table.role === 'owner';
  }

  async #rematch(): Promise<void> {
    await this.#shell.showRoom(await this.#owner.rematch(this.#id));
  }

  #listDownloads(): TableDownload[] {
    const shell = this.#shell;
    const { t } = shell.words;
    const gameId = this.#room.view.table.gameId;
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
