import type { RoundRequest } from '../../src/core/options.js';
import { runSliced } from '../../src/core/scheduler.js';
import type { Projection } from '../../src/holdem/projection.js';
import { publicReplay, replayHand, replayInSteps, type Replay } from '../../src/holdem/replay.js';
import { TableDriver } from '../../src/holdem/table/driver.js';
import { createHouseMatch, OWN_SEAT, readOptions, scoreOf, turnMsOf } from '../../src/holdem/table/house.js';
import { formatPhhs } from '../../src/holdem/phh.js';
import { MatchSlot } from '../../src/holdem/table/saves.js';
import type { TableState } from '../../src/holdem/table/state.js';
import type { Playback, Session, SessionHost } from '../../src/runtime/session.js';
import { download } from '../shared/download.js';
import { hudOf, keymapOf, stageTable } from './staged-table.js';

/** The start screen deals again with every change of option, so its cards stay face down. */
const faceDown = (projection: Projection): Projection => ({
  ...projection,
  legal: null,
  seats: projection.seats.map((seat) => ({ ...seat, cards: null, best: null })),
});

/** A person against the house, inside a game element. */
export class HoldemSession implements Session {
  options = readOptions({});
  readonly #host: SessionHost;
  readonly #staged: ReturnType<typeof stageTable>;
  readonly #slot: MatchSlot;
  #driver?: TableDriver;
  /** Noted as each one ends, since `mg-end` cannot wait for a long match to be played through again. */
  #hands: Replay['hands'] = [];
  #deals = 0;
  #isBegun = false;
  #playedMs = 0;
  #runningSince?: number;

  constructor(host: SessionHost) {
    this.#host = host;
    this.#slot = new MatchSlot(host.store, host.slot);
    this.#staged = stageTable(host, {
      act: (action) => this.#driver?.act(action),
      next: () => this.#driver?.next(),
      returnToTable: () => this.#driver?.returnToTable(),
      rematch: () => host.restart(),
      changeTable: () => host.reset(),
    });
    this.refresh();
  }

  get score(): number {
    return this.#driver ? scoreOf(this.#driver.state.projection) : 0;
  }

  get timeMs(): number {
    const now = performance.now();
    return Math.round(this.#playedMs + now - (this.#runningSince ?? now));
  }

  get isWorthKeeping(): boolean {
    return !!this.#driver?.record.match.turn;
  }

  get hud(): Session['hud'] {
    return this.#driver && hudOf(this.#driver.state.projection);
  }

  async deal(request: RoundRequest, reopen: boolean): Promise<boolean> {
    const deal = ++this.#deals;
    const saved = reopen ? await runSliced(this.#slot.load()) : undefined;
    const hands = saved ? (await runSliced(replayInSteps(saved.match, 'public'))).hands : [];
    if (deal !== this.#deals) return false;
    this.#hands = hands;
    this.options = saved?.options ?? readOptions(request);
    this.#playedMs = saved?.timeMs ?? 0;
    this.#isBegun = !!saved;
    this.#driver = new TableDriver({
      match: saved?.match ?? createHouseMatch(this.options, request.seed),
      away: saved?.away,
      seat: OWN_SEAT,
      turnMs: turnMsOf(this.options),
      save: () => this.#save(),
      changed: (state) => this.#show(state),
      failed: (error) => this.#host.fail(error),
    });
    this.#show(this.#driver.state);
    return !!saved;
  }

  setRunning(running: boolean): void {
    if (running === (this.#runningSince !== undefined)) return;
    this.#playedMs = this.timeMs;
    this.#runningSince = running ? performance.now() : undefined;
    this.#isBegun ||= running;
    this.#save();
    this.#driver?.setRunning(running);
  }

  refresh(): void {
    const { t } = this.#host;
    const { table } = this.#staged;
    const downloads = [
      {
        label: t('publicReplay'),
        note: t('publicNote'),
        save: () => download('holdem-replay.json', JSON.stringify(this.replay())),
      },
      {
        label: t('handHistories'),
        save: () =>
          download(
            'holdem-hands.phhs',
            formatPhhs(this.#hands.map(({ history }) => history)),
            'application/toml',
          ),
      },
    ];
    table.actions = { ...table.actions, downloads };
  }

  key(event: KeyboardEvent): boolean {
    this.#staged.table.keymap = keymapOf(this.#host);
    return this.#staged.table.takeKey(event);
  }

  /** Keys come through `key`; this is the gamepad, whose one main button also moves the table on. */
  command(command: string, pressed: boolean): void {
    const state = this.#driver?.state;
    if (!pressed || !state) return;
    const onward = state.away ? 'return' : state.projection.legal ? 'call' : 'next';
    this.#staged.table.command(command === 'select' ? onward : command);
  }

  async hint(): Promise<void> {
    this.#staged.table.openCoach();
  }

  replay(): Replay | null {
    const match = this.#driver?.record.match;
    return match ? { ...publicReplay({ ...match, moves: [] }), hands: [...this.#hands] } : null;
  }

  async watch(replay: unknown): Promise<Playback> {
    return (await import('./playback.js')).openPlayback(this.#host, replay);
  }

  discard(): void {
    this.#slot.discard();
    this.#isBegun = false;
  }

  destroy(): void {
    this.#deals++;
    this.setRunning(false);
    this.#staged.remove();
  }

  #show(state: TableState): void {
    const { projection } = state;
    const { table } = this.#staged;
    const { match } = this.#driver!.record;
    if (match.hand.phase === 'over')
      this.#hands[match.moves.length - 1] ??= structuredClone(replayHand(match, false));
    table.keymap = keymapOf(this.#host);
    table.state =
      this.#isBegun || this.#isOver ? state : { projection: faceDown(projection), running: false };
    this.#host.changed();
    if (!state.running || projection.phase !== 'finished') return;
    this.discard();
    const winners = projection.standings.filter(({ place }) => place === 1);
    const isFirst = winners.some(({ seat }) => seat === OWN_SEAT);
    this.#host.end(!isFirst ? 'lost' : winners.length > 1 ? 'drawn' : 'won');
  }

  get #isOver(): boolean {
    return !!this.#driver?.record.match.finished;
  }

  #save(): void {
    if (this.#driver && this.#isBegun)
      this.#slot.save({ ...this.#driver.record, options: this.options, timeMs: this.timeMs });
  }
}
