import type { Engine, RoundOptions, Turn } from '../../../../core/engine.js';
import { levelsUpTo } from '../../../../core/modes.js';
import { pick, type Random } from '../../../../core/random.js';
import { starsAfter } from '../../../shared/numbers.js';
import { beginBattle, engineOf, GEAR, isHit, playerAt, tickBattle, type War } from '../../battle.js';
import { spawnEnemy } from '../../enemies.js';
import { CELL, cellAt, centreOf, COLUMNS } from '../../field.js';
import { isWithin, type Power, type Shell, type TanksAction } from '../../state.js';
import { BASE, buildDepot, MAP_COUNT } from './maps.js';
import type { WarEffect, WarState } from './state.js';
import { baseHits, drawOffers, fit, issueUpgrades } from './upgrades.js';
import { campaignWave, survivalWave } from './waves.js';

const KILLS_TO_A_CRATE = 6;
const CRATES: Power[] = ['shield', 'rapid', 'freeze', 'shield', 'rapid', 'freeze', 'life'];
/** The shield that a lost plate gives, so that one volley does not take them all. */
const PLATE_SHIELD_TICKS = 75;
const POINTS_A_STAR = 500;
const POINTS_A_LIFE_LEFT = 1000;
const DEPOT_START = 9 * COLUMNS + 7;

type Events = Turn<WarEffect>;

const emptyField = (start: number) => ({
  player: playerAt(start),
  enemies: [],
  shells: [],
  crates: [],
  offers: [],
});

function openWave(state: WarState, wave: number): void {
  const hasBase = state.base !== null;
  const { pace, ...plan } = hasBase ? campaignWave(wave) : survivalWave(wave, state.random);
  Object.assign(state, plan, emptyField(plan.front.starts[0]), {
    wave,
    pace: pace * state.plainPace,
    plates: state.ranks.plating,
    base: hasBase ? baseHits(state) : null,
    hasFallen: false,
  });
  state.timers.freeze = 0;
  spawnEnemy(state, state);
  spawnEnemy(state, state);
}

/** Only enemies hurt the base or the plating. */
function intercept(state: WarState, shell: Shell, turn: Events): boolean {
  const { player } = state;
  if (!shell.hostile || state.timers.nextWave) return false;
  if (state.base && cellAt(shell.x, shell.y) === BASE) {
    turn.emit({ type: 'alarm', ...centreOf(BASE) });
    if (!--state.base) state.outcome ??= 'lost';
    return true;
  }
  if (!player || player.shield || !state.plates || !isHit(player, shell)) return false;
  state.plates--;
  player.shield = PLATE_SHIELD_TICKS;
  turn.emit({ type: 'dent', x: player.x, y: player.y });
  return true;
}

const WAR: War<WarState> = {
  forcesOf: (state) => state,
  intercept,
  crateFor: ({ random }, left) => (left % KILLS_TO_A_CRATE ? undefined : pick(random, CRATES)),

  beaten(state, turn: Events) {
    if (state.base === null || state.outcome) return;
    const stars = starsAfter(+state.hasFallen + +(state.base < baseHits(state)));
    state.stars[state.wave] = stars;
    state.score += POINTS_A_STAR * stars;
    turn.emit({ type: 'cleared', ...centreOf(BASE) });
    if (state.wave < MAP_COUNT) return;
    state.score += POINTS_A_LIFE_LEFT * state.lives;
    state.outcome = 'won';
  },

  moveOn(state, turn: Events) {
    Object.assign(state, emptyField(DEPOT_START), { terrain: buildDepot(), offers: drawOffers(state) });
    // A key that is still held must not make the choice.
    state.driving = 'stop';
    turn.emit({ type: 'depot', ...centreOf(DEPOT_START) });
  },
};

function begin({ difficulty }: RoundOptions, random: Random, level: number, hasBase: boolean): WarState {
  const battle = beginBattle(difficulty, random);
  // `openWave` gives it the rest.
  const state = {
    ...battle,
    gear: GEAR,
    plainPace: battle.pace,
    ranks: { gun: 0, tracks: 0, plating: 0, shells: 0, fort: 0, crew: 0 },
    base: hasBase ? 0 : null,
    stars: {},
  } as WarState;
  issueUpgrades(state, level - 1);
  openWave(state, level);
  return state;
}

function tick(state: WarState, turn: Events): void {
  tickBattle(WAR, state, turn);
  const { player } = state;
  if (!player) return void (state.hasFallen = true);
  const offer = state.offers.find((offer) => isWithin(player, offer, CELL));
  if (!offer) return;
  fit(state, offer.upgrade);
  openWave(state, state.wave + 1);
  turn.emit({ type: 'upgrade', upgrade: offer.upgrade, x: state.player!.x, y: state.player!.y });
}

type WarEngine = Engine<WarState, TanksAction, WarEffect>;

export const campaign: WarEngine = {
  ...engineOf(WAR),
  mode: 'campaign',
  rulesVersion: 1,
  choices: { level: levelsUpTo(MAP_COUNT) },
  init: (options, random) => begin(options, random, Number(options.level), true),
  tick,
};

export const survival: WarEngine = {
  ...engineOf(WAR),
  mode: 'survival',
  rulesVersion: 1,
  init: (options, random) => begin(options, random, 1, false),
  tick,
};

export default [campaign, survival];
