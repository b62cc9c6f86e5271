import { html } from 'lit';
import type { BoardRequest } from '../../../src/online/protocol.js';
import type { EngineGame } from '../../../src/runtime/game.js';
import type { GameModule, SessionPrompt } from '../../../src/runtime/session.js';
import type { Setup } from '../../../src/runtime/shell.js';
import type { ScreenName, ScreenParts } from '../../game/add-on.js';
import { iconButton } from '../../game/frame-view.js';
import { UNDO_ICON } from '../../game/hud.js';
import { playing, type RoomTable } from '../kind.js';
import { LOW_TIME_MS, PLATES_HEIGHT, renderPlates, timeLeft } from './plates.js';
import { BoardSession } from './session.js';
import { describeVerdict, type BoardVisit } from './words.js';

const RESIGN_ICON = 'M6 21V4c4-2 7 2 13 0v9c-6 2-9-2-13 0';
const DRAW_ICON = 'M4 5.5 6.5 4v8M18 4 6 20M14.5 15c.5-2.5 5-2.3 5 .3 0 2-5 3-5 5.2h5.5';

/** What lies round the board of one match: the players and their clocks, and what they can ask of each other. */
export class BoardTable implements RoomTable {
  readonly stripHeight = PLATES_HEIGHT;
  #isResigning = false;
  /** The turn at which the player chose to wait for someone who has gone. */
  #waitsAt?: number;
  #hasWarned = false;
  /** The player's latest request. */
  #asked?: BoardRequest['type'];
  #timer?: ReturnType<typeof setTimeout>;
  #seen: BoardVisit['view'];
  readonly #game: GameModule & EngineGame;
  readonly #visit: BoardVisit;

  constructor(game: GameModule & EngineGame, visit: BoardVisit, signal: AbortSignal) {
    this.#game = game;
    this.#visit = visit;
    this.#seen = visit.view;
    const stop = visit.room.subscribe(() => this.#follow());
    signal.addEventListener('abort', () => {
      stop();
      clearTimeout(this.#timer);
    });
    this.#tick();
  }

  get #claimInMs(): number {
    const { table, receivedAt } = this.#visit.view;
    return (table.claimInMs ?? Infinity) - (performance.now() - receivedAt);
  }

  setUp(setup: Setup): Setup {
    const game = this.#game;
    return playing(setup, {
      ...game,
      difficulties: undefined,
      choices: undefined,
      undoable: false,
      hints: false,
      open: (host) => new BoardSession(game, host, this.#visit, () => this.#prompt()),
    });
  }

  amend(screen: ScreenName, parts: ScreenParts): ScreenParts {
    const { host, view } = this.#visit;
    const { result } = view.table;
    if (screen !== 'end' || !result) return parts;
    const summary = html`<b>${describeVerdict(this.#visit, result)}</b>
      <p>${host.runner?.session.summary}</p>`;
    return { ...parts, content: [summary] };
  }

  renderStrip(): unknown {
    return renderPlates(this.#visit);
  }

  renderTools(): unknown[] {
    const { host, view } = this.#visit;
    if (view.seat === null || view.table.result) return [];
    const offer = (type: 'draw' | 'takeback', path: string) =>
      iconButton(
        host,
        `room.${type}`,
        path,
        view.table.mayOffer.includes(type) ? () => this.#ask(type) : null,
      );
    return [
      offer('takeback', UNDO_ICON),
      offer('draw', DRAW_ICON),
      iconButton(host, 'room.resign', RESIGN_ICON, () => this.#askAboutResigning(!this.#isResigning)),
    ];
  }

  #ask(type: BoardRequest['type']): void {
    this.#asked = type;
    this.#askAboutResigning(false);
    void this.#visit.attempt(this.#visit.room.ask({ type }));
  }

  #askAboutResigning(isResigning: boolean): void {
    this.#isResigning = isResigning;
    this.#visit.host.update();
  }

  #prompt(): SessionPrompt | undefined {
    const { host, view } = this.#visit;
    const { seat, table, turn } = view;
    if (seat === null || table.result) return;
    const { offer } = table;
    const ask = (type: BoardRequest['type']) => () => this.#ask(type);
    const prompt = (key: string, answers: Record<string, () => void>): SessionPrompt => ({
      text: host.t(key, { name: this.#visit.nameAt(1 - seat) }),
      answers: Object.entries(answers).map(([text, choose]) => [host.t(text), choose]),
      isAside: true,
    });
    const keepPlaying = () => this.#askAboutResigning(false);
    const wait = () => {
      this.#waitsAt = turn;
      host.update();
    };
    if (this.#isResigning)
      return prompt('room.resign.question', { 'room.resign': ask('resign'), keepPlaying });
    if (this.#claimInMs <= 0 && this.#waitsAt !== turn)
      return prompt('room.abandoned', { 'room.claim': ask('claim'), 'room.wait': wait });
    if (offer?.seat === seat) return prompt(`room.${offer.type}.own`, { 'room.withdraw': ask('decline') });
    if (offer)
      return prompt(`room.${offer.type}.offer`, {
        'room.accept': ask('accept'),
        'room.decline': ask('decline'),
      });
  }

  #follow(): void {
    const visit = this.#visit;
    const { view } = visit;
    const before = this.#seen;
    const { offer } = before.table;
    this.#seen = view;
    if (view.turn !== before.turn) this.#isResigning &&= view.toMove === view.seat;
    const isDeclined = offer?.seat === view.seat && !view.table.offer && view.turn === before.turn;
    if (isDeclined && this.#asked !== 'decline')
      visit.tell((t) => t('room.declined', { name: visit.nameAt(1 - offer.seat) }));
    if (view.match === before.match && view.table.moves < before.table.moves)
      visit.tell((t) => t('room.takenBack'));
    this.#tick();
  }

  /** Wakes when a running clock's figures change, or the game can be claimed. */
  readonly #tick = (): void => {
    const { host, view } = this.#visit;
    const running = view.table.clocks?.running ?? null;
    const left = (running !== null && timeLeft(this.#visit, running)) || Infinity;
    const claimIn = this.#claimInMs;
    const beat = left === Infinity ? left : left % (left > LOW_TIME_MS ? 1000 : 100);
    const next = Math.min(beat, claimIn > 0 ? claimIn : Infinity);
    if (running === view.seat && left < LOW_TIME_MS && !this.#hasWarned) {
      this.#hasWarned = true;
      host.runner?.sound('wrong');
      host.announce(host.t('room.lowTime'));
    }
    clearTimeout(this.#timer);
    if (next < Infinity) this.#timer = setTimeout(this.#tick, next + 1);
    host.element.requestUpdate();
  };
}
