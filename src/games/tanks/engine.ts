import type { Engine } from '../../core/engine.js';
import { pick } from '../../core/random.js';
import { beginBattle, engineOf, GEAR, playerAt, tickBattle, type War } from './battle.js';
import { KINDS, spawnEnemy } from './enemies.js';
import { bottomCell, buildMap } from './field.js';
import {
  POWERS,
  type Forces,
  type Front,
  type Kind,
  type TanksAction,
  type TanksEffect,
  type TanksState,
} from './state.js';

export { KINDS } from './enemies.js';
export { BRICK, CELL, COLUMNS, CRACKED, OPEN, ROWS, STEEL, WATER } from './field.js';
export { TANK_SIZE } from './state.js';
export type { Enemy, Kind, Power, Shell, Tank, TanksAction, TanksEffect, TanksState } from './state.js';

export const WAVES: readonly (readonly Kind[])[] = [
  ['scout', 'gunner', 'scout', 'scout', 'gunner'],
  ['gunner', 'scout', 'heavy', 'scout', 'gunner'],
  ['heavy', 'gunner', 'scout', 'heavy', 'heavy'],
];

const FRONT: Front = {
  enemiesAtOnce: 3,
  spawnGap: 70,
  gates: [0, 7, 14],
  starts: [7, 6, 8, 5, 9, 4, 10].map(bottomCell),
};

const FORCES: Forces = { gear: GEAR, front: FRONT, kinds: KINDS };

const openWave = (wave: number) => ({
  wave,
  terrain: buildMap(wave),
  player: playerAt(FRONT.starts[0]),
  enemies: [],
  reserve: [...WAVES[wave - 1]],
  shells: [],
  crates: [],
});

const WAR: War<TanksState> = {
  forcesOf: () => FORCES,
  // The first and third kills of a wave leave a crate.
  crateFor: ({ random }, left) => (left % 2 ? undefined : pick(random, POWERS)),
  beaten(state) {
    if (state.wave === WAVES.length) state.outcome ??= 'won';
  },
  moveOn(state, turn) {
    const { player } = Object.assign(state, openWave(state.wave + 1));
    turn.emit({ type: 'wave', x: player.x, y: player.y });
  },
};

const tanks: Engine<TanksState, TanksAction, TanksEffect> = {
  ...engineOf(WAR),
  rulesVersion: 1,

  init({ difficulty }, random) {
    const state: TanksState = { ...beginBattle(difficulty, random), ...openWave(1) };
    spawnEnemy(state, FORCES);
    spawnEnemy(state, FORCES);
    return state;
  },

  tick: (state, turn) => tickBattle(WAR, state, turn),
};

export default tanks;
