import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { playThrough } from '../../../src/core/play-through.js';
import { dealRound } from '../../../src/core/round.js';
import { runSliced } from '../../../src/core/scheduler.js';
import { OnlineError } from '../../../src/online/errors.js';
import type { Race } from '../../../src/online/race.js';
import type { GameModule } from '../../../src/runtime/session.js';
import type { Setup } from '../../../src/runtime/shell.js';
import type { Shown, Size } from '../../../src/runtime/view.js';
import type { ScreenName, ScreenParts } from '../../game/add-on.js';
import { textButton } from '../../game/frame-view.js';
import type { RoomTable } from '../kind.js';
import { playerOf } from '../player.js';
import { Heat, HeatSession, type RaceGame, type RaceVisit } from './heat.js';
import { arrangeRace, GAP, gridOf, type RaceLayout } from './layout.js';
import * as screens from './screens.js';
import { describePlace, describeWinners, standingsOf, type Standing } from './standings.js';

/** How often the clock and the standings are brought up to date. Each time costs as much as several frames. */
const BEAT_MS = 1000;
/** The player's last position stays in view this long, and so does the board of a rival who has finished. */
const LINGER_MS = 1200;
const COUNT_FROM = 3;
const NO_LAYOUT: RaceLayout = { height: 0, width: 0 };

/** What lies over the stage. */
type Cover = 'countdown' | 'others' | 'results' | undefined;

/** One match of a race in the frame: it opens each heat, starts and stops the player's round, and says what is on show. */
export class RaceTable implements RoomTable {
  #heat?: Heat;
  #moment?: screens.Moment;
  /** As at the last beat. */
  #earlier: Standing[] = [];
  /** By seat: when their round was first known to be over. */
  #overAt = new Map<number, number>();
  #shown = '';
  #cover: Cover;
  #said = '';
  #arranged?: { grounds: unknown[]; layout: RaceLayout };
  #timer?: ReturnType<typeof setTimeout>;
  readonly #game: RaceGame;
  readonly #visit: RaceVisit;
  readonly #race: Race;
  readonly #signal: AbortSignal;

  constructor(game: RaceGame, visit: RaceVisit, signal: AbortSignal) {
    this.#game = game;
    this.#visit = visit;
    this.#signal = signal;
    // A room is only ever entered over a connection.
    this.#race = playerOf(visit.host.element).connection!.race(visit.room);
    const unsubscribe = visit.room.subscribe(() => this.#follow());
    const page = visit.host.element.ownerDocument;
    page.addEventListener('visibilitychange', () => this.#follow(), { signal });
    page.defaultView?.addEventListener('focus', () => this.#follow(), { signal });
    signal.addEventListener('abort', () => {
      unsubscribe();
      this.#race.close();
      this.#closeHeat();
    });
  }

  get stripHeight(): number {
    return this.#layout.height;
  }
  get stripWidth(): number {
    return this.#layout.width;
  }

  get #layout(): RaceLayout {
    const { fit, touch } = this.#visit.host;
    const cover = this.#cover;
    const rivals = this.#heat?.rivals;
    if (!rivals || cover === 'results') return NO_LAYOUT;
    const isWatching = cover === 'others';
    const grounds = [rivals, fit.box, touch, isWatching];
    if (grounds.some((value, index) => value !== this.#arranged?.grounds[index])) {
      // Standings that fill the stage need no second list beside them.
      const hasGhosts = rivals.areGhosts || (isWatching && !rivals.all.length);
      const boards = isWatching || hasGhosts ? 0 : rivals.all.length;
      const layout = arrangeRace({ box: fit.box, shape: this.#shape, touch, boards, hasGhosts });
      this.#arranged = { grounds, layout };
    }
    return this.#arranged!.layout;
  }

  async setUp({ entry, store }: Setup): Promise<Setup> {
    const heat = await this.#openHeat();
    const { view } = this.#game;
    const game = { ...this.#game, view: { ...view, size: view.sizeInRace ?? view.size } };
    const module: GameModule = {
      ...game,
      modes: undefined,
      difficulties: undefined,
      choices: undefined,
      oneRound: true,
      open: (host) => new HeatSession(game, host, heat),
    };
    const lock = ['options', 'undo', 'hint', 'restart'];
    const load = async () => ({ default: module });
    const given = { round: heat.round };
    return {
      store,
      lock,
      given,
      slot: 'race',
      mayAutostart: false,
      entry: { ...entry, modes: undefined, load },
    };
  }

  holdsStart(): boolean {
    return this.#heat?.isCountingDown ?? this.#race.startsInMs > 0;
  }

  played(): void {
    this.#heat?.send();
  }

  drawOver(shown: Shown): void {
    if (this.#heat?.rivals.areGhosts) this.#heat.rivals.drawGhosts(shown);
  }

  changed(): void {
    const { status } = this.#visit.host;
    if (status === 'ended') void this.#heat?.finish();
    // The runner is in the middle of a change.
    if (status === 'ready' && !this.holdsStart()) this.#wakeIn(0);
  }

  amend(screen: ScreenName, parts: ScreenParts): ScreenParts {
    const { host } = this.#visit;
    if (screen === 'end') return { content: [this.#renderSummary()], buttons: [] };
    if (screen === 'start') return parts;
    const stop = textButton(host, 'room.race.stop', () => host.runner?.end('finished'));
    const note = html`<p class="goal">${host.t('room.race.paused')}</p>`;
    return { content: [note, ...parts.content], buttons: [...parts.buttons, stop] };
  }

  renderStrip(): unknown {
    const moment = this.#moment;
    const layout = this.#layout;
    return moment && guard([moment, layout, this.#visit.host.t], () => screens.renderStrip(moment, layout));
  }

  renderScreen(): unknown {
    const moment = this.#moment;
    const cover = this.#cover;
    if (!moment || !cover) return;
    if (cover === 'countdown') return screens.renderCountdown(moment, this.#count);
    const watched =
      cover === 'others' && moment.heat.rivals.all.length ? this.#watched(moment.standings) : [];
    if (!watched.length) return screens.renderStandings(moment, cover === 'results');
    const { width, height } = this.#visit.host.fit.layout.room;
    const grid = gridOf(watched.length, { width: width - GAP, height: height - GAP }, this.#shape);
    return html`<div class="race-screen">${screens.renderBoards(moment.heat, watched, grid)}</div>`;
  }

  get #count(): number {
    return Math.max(1, Math.min(COUNT_FROM, Math.ceil(this.#race.startsInMs / 1000)));
  }

  get #nextInSeconds(): number {
    const { table, receivedAt } = this.#visit.view;
    return Math.max(1, Math.ceil(((table.nextInMs ?? 0) + receivedAt - performance.now()) / 1000));
  }

  readonly #shape = (room: Size): Size => this.#game.view.size(this.#heat!.opening.state, room);

  #watched(standings: Standing[]): Standing[] {
    const since = performance.now() - LINGER_MS;
    return standings.filter(({ seat, isOwn }) => !isOwn && (this.#overAt.get(seat) ?? Infinity) > since);
  }

  #renderSummary(): unknown {
    const visit = this.#visit;
    const { t } = visit.host;
    const { phase } = visit.view.table;
    const standings = this.#moment?.standings ?? [];
    const own = standings.find(({ isOwn }) => isOwn);
    const place = own && t('room.race.placed', { place: own.place, count: standings.length });
    const playing = standings.filter(({ result }) => !result).length;
    const [heading, detail] = {
      racing: [place ?? t('room.race.watching'), t('room.race.stillPlaying', { count: playing })],
      judging: [t('room.race.timeUp')],
      resting: [t('room.race.next', { seconds: this.#nextInSeconds }), place],
      over: [t('room.race.over'), visit.view.table.bestOf === 1 && place],
    }[phase];
    return html`<b>${heading}</b>${detail ? html`<p>${detail}</p>` : nothing}`;
  }

  /** Waits for the server to say how far the player's round has come, and plays it that far. */
  async #openHeat(): Promise<Heat> {
    const visit = this.#visit;
    const race = this.#race;
    const { engine } = this.#game;
    if (this.#heat) return this.#heat;
    await new Promise<void>((resolve) => {
      const look = () => (visit.view.seat === null || race.round) && resolve(unsubscribe());
      const unsubscribe = race.subscribe(look);
      look();
    });
    const { racers, round: stream } = race;
    const { seed, options, rulesVersion } = visit.view.table.deal;
    if (rulesVersion !== engine.rulesVersion) throw new OnlineError('reload');
    const opening = await runSliced(dealRound(engine, { ...options, seed }), this.#signal);
    const round = await runSliced(
      stream ? playThrough(engine, stream.sent) : dealRound(engine, { ...options, seed }),
      this.#signal,
    );
    // The next heat has begun meanwhile, or a second call has been quicker.
    if (racers !== race.racers || this.#heat) return this.#openHeat();
    const heat = (this.#heat = new Heat(this.#game, visit, race, opening, round));
    for (const racer of racers) if (racer?.result) this.#overAt.set(racer.seat, -Infinity);
    stream?.subscribe(() => this.#follow());
    this.#beat();
    return heat;
  }

  #closeHeat(): void {
    clearTimeout(this.#timer);
    this.#heat?.close();
    this.#heat = this.#moment = this.#cover = undefined;
    this.#earlier = [];
    this.#overAt.clear();
  }

  #follow(): void {
    const heat = this.#heat;
    if (!heat) return;
    const isOvertaken = heat.turn === this.#visit.view.turn && this.#mustCatchUp(heat);
    if (heat.turn === this.#visit.view.turn && !isOvertaken) return this.#update(heat);
    this.#closeHeat();
    if (isOvertaken) this.#race.reopen();
    this.#visit.host.reload();
  }

  /** A tab that nobody is using waits, since to take the round up again means to play it through. */
  #mustCatchUp(heat: Heat): boolean {
    const page = this.#visit.host.element.ownerDocument;
    const isInUse = !page.hidden && page.hasFocus();
    return heat.stream?.problem?.code === 'overtaken' || (heat.isBehind && (isInUse || heat.isDue));
  }

  #wakeIn(ms: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#beat(), ms);
  }

  /** In step with the race's clock, until there is nothing left to count. */
  #beat(): void {
    const heat = this.#heat;
    if (!heat) return;
    if (this.#mustCatchUp(heat)) return this.#follow();
    heat.send();
    this.#update(heat);
    this.#earlier = this.#moment?.standings ?? [];
    const isSettled = this.#cover === 'results' && this.#visit.view.table.phase === 'over';
    if (!isSettled) this.#wakeIn(BEAT_MS + 1 - (((heat.elapsedMs % BEAT_MS) + BEAT_MS) % BEAT_MS));
  }

  #update(heat: Heat): void {
    const visit = this.#visit;
    this.#drive(heat);
    // The server tells of progress only after a move, and a deal may have some of its own.
    const dealt = this.#game.engine.progress?.(heat.opening.state);
    const racers = this.#race.racers.map((racer) => racer && { ...racer, progress: racer.progress ?? dealt });
    const standings = standingsOf(this.#game, visit, racers, this.#earlier);
    for (const { seat, result } of standings)
      if (result && !this.#overAt.has(seat)) this.#overAt.set(seat, performance.now());
    const cover = (this.#cover = this.#coverOf(heat));
    const secondsLeft = this.#isDecided ? (this.#moment?.secondsLeft ?? 0) : Math.ceil(heat.leftMs / 1000);
    const shown = JSON.stringify([standings, secondsLeft]);
    if (shown !== this.#shown || !this.#moment) this.#moment = { heat, standings, secondsLeft };
    if (shown !== this.#shown || cover || heat.endedAt !== undefined) visit.host.element.requestUpdate();
    this.#shown = shown;
    this.#speak(this.#moment);
  }

  get #isDecided(): boolean {
    return /resting|over/.test(this.#visit.view.table.phase);
  }

  #coverOf({ endedAt }: Heat): Cover {
    if (this.holdsStart() && !this.#isDecided) return 'countdown';
    if (endedAt === undefined || performance.now() < endedAt + LINGER_MS) return;
    return this.#isDecided ? 'results' : 'others';
  }

  /** Begins the player's round when the countdown ends, and ends it when time is up. */
  #drive(heat: Heat): void {
    const { runner } = this.#visit.host;
    if (runner?.status === 'ready' && !this.holdsStart()) {
      runner.begin();
      // Its keys would go elsewhere.
      if (runner.module.realTime && !runner.hasFocus()) runner.setPaused('blur', true);
    }
    if (heat.isDue) runner?.end('finished');
  }

  /** Says aloud, with a sound, what there is no time to read. */
  #speak({ standings, secondsLeft, heat }: screens.Moment): void {
    const visit = this.#visit;
    const { host } = visit;
    const own = standings.find(({ isOwn }) => isOwn);
    const say = (text: string, sound: 'tick' | 'collect' | 'wrong' | 'clear') => {
      if (text === this.#said) return;
      this.#said = text;
      host.announce(text);
      host.runner?.sound(sound);
    };
    if (this.#cover === 'countdown') say(`${this.#count}`, 'tick');
    else if (this.#cover === 'results') {
      const place = own && host.t('room.race.placed', { place: own.place, count: standings.length });
      const reason = own && `${place}. ${describePlace(visit, own, standings)}`;
      say(`${describeWinners(visit, standings)} ${reason ?? ''}`, 'clear');
    } else if (heat.elapsedMs < 1000) say(host.t('room.race.go'), 'collect');
    else if (secondsLeft === screens.LOW_SECONDS) say(host.t('room.lowTime'), 'wrong');
  }
}
