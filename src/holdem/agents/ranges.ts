import { nextFloat, type Random } from '../../core/random.js';
import type { Task } from '../../core/task.js';
import { DECK_SIZE } from '../cards.js';
import { buildTables, majorBit, minorBit, strengthOf } from '../evaluator.js';
import { BOARD_SIZE } from '../hand.js';
import type { BetEvent } from '../types.js';
import { GRADES, gradesOn } from './board.js';
import { CLASSES, COMBO_CLASS, COMBO_MAJOR, COMBO_MINOR, COMBOS, majorOf, minorOf } from './combos.js';
import { USUAL, type Read } from './reads.js';
import type { Rival, Spot } from './spot.js';
import { clamp, PERCENTILE } from './starting.js';

/** No hand is ever ruled out: people play anything now and then. */
const STRAY_WEIGHT = 0.015;
/** The best starting hands, and their weight in a range that only called. */
const PREMIUM = { share: 0.04, weight: 0.4 };
/** The share of a sound player's bets that are for value, by street. */
const VALUE_SHARE = [0, 0.62, 0.68, 0.76];
/** How much of a betting hand's weight a check takes away. */
const CHECK_DISCOUNT = 0.6;
/** Only a rival's first moves on a street are read, which bounds the work in a raising war. */
const MOVES_READ_PER_STREET = 3;

const DRAWS_PER_STEP = 200;

// Scratch space, since allocating it would take longer than using it. Nothing in it outlasts a step.
const weights = new Float64Array(COMBOS);
const classWeights = new Float64Array(CLASSES);
const byGrade = new Float64Array(GRADES);

function weighStartingHands({ width, passive }: Rival, knownMinor: number, knownMajor: number): void {
  for (let hand = 0; hand < CLASSES; hand++) {
    const percentile = PERCENTILE[hand];
    const weight = width > 0.9 ? 1 : clamp((1.3 - percentile / width) / 0.6, STRAY_WEIGHT, 1);
    classWeights[hand] = passive && percentile < PREMIUM.share ? weight * PREMIUM.weight : weight;
  }
  for (let combo = 0; combo < COMBOS; combo++) {
    const blocked = (COMBO_MINOR[combo] & knownMinor) | (COMBO_MAJOR[combo] & knownMajor);
    weights[combo] = blocked ? 0 : classWeights[COMBO_CLASS[combo]];
  }
}

/** A move is made by the `top` share of a range with one likelihood, and by the rest with another. */
function likelihoodOf(move: BetEvent, read: Read): { top: number; above: number; below: number } {
  const betting = move.street === 1 ? read.betsFlop : read.betsLater;
  if (move.type === 'check') return { top: betting * 0.7, above: 1 - CHECK_DISCOUNT, below: 1 };
  if (move.type === 'call') {
    const size = move.faced / Math.max(1, move.pot - move.faced);
    const folds = read.folds * clamp(Math.sqrt(size / USUAL.betSize), 0.3, 1.6);
    return { top: clamp(1 - folds, 0.15, 1), above: 1, below: 0.08 };
  }
  const isRaise = move.type === 'raise';
  const size = (move.amount - move.faced) / (move.pot + move.faced);
  // A bet that is large for this player is a rarer one.
  const often = (isRaise ? read.raises : betting) * clamp(Math.sqrt(read.betSize / size), 0.4, 1.25);
  const usual = isRaise ? USUAL.raises * 1.3 : USUAL.betsLater;
  // Whoever bets more often than the cards allow makes up the difference with bluffs.
  const top = Math.min(often, usual) * VALUE_SHARE[move.street] + Math.max(0, often - usual) * 0.35;
  return { top, above: 1, below: clamp((often - top) / (1 - top), STRAY_WEIGHT, 1) };
}

function weighMove(move: BetEvent, read: Read, appeal: Uint8Array): void {
  const { top, above, below } = likelihoodOf(move, read);
  byGrade.fill(0);
  let total = 0;
  for (let combo = 0; combo < COMBOS; combo++) {
    byGrade[appeal[combo]] += weights[combo];
    total += weights[combo];
  }
  for (let grade = GRADES - 1, better = 0; grade >= 0; grade--) {
    const share = byGrade[grade] / total;
    const inTop = clamp(1.5 - (better + share / 2) / top, 0, 1);
    byGrade[grade] = below + (above - below) * (top > 0.9 ? 1 : inTop);
    better += share;
  }
  for (let combo = 0; combo < COMBOS; combo++) weights[combo] *= byGrade[appeal[combo]];
}

/** Draws combos at even steps through the range, which is steadier than drawing each by chance. */
function drawCombos(count: number, random: Random): { combos: number[]; share: number } {
  const combos: number[] = [];
  let total = 0;
  for (let combo = 0; combo < COMBOS; combo++) total += weights[combo];
  const step = total / count;
  let due = nextFloat(random, 0.001, 0.999) * step;
  for (let combo = 0; combo < COMBOS; combo++) {
    for (due -= weights[combo]; due < 0; due += step) {
      // Shuffled as they come, so that two rivals' draws are independent.
      const other = Math.floor(nextFloat(random) * (combos.length + 1));
      combos.push(other < combos.length ? combos[other] : combo);
      combos[other] = combo;
    }
  }
  return { combos, share: total / COMBOS };
}

/** The pots won over some of the draws, with the board run out by chance. */
function playDraws(
  { cards, view }: Spot,
  drawn: number[][],
  from: number,
  to: number,
  random: Random,
): number {
  const boardMinor = minorOf(view.board);
  const boardMajor = majorOf(view.board);
  const ownMinor = minorOf(cards);
  const ownMajor = majorOf(cards);
  let won = 0;
  for (let draw = from; draw < to; draw++) {
    let usedMinor = boardMinor | ownMinor;
    let usedMajor = boardMajor | ownMajor;
    // Two rivals may draw the same card. That changes the equity too little to be worth drawing again.
    for (let rival = 0; rival < drawn.length; rival++) {
      usedMinor |= COMBO_MINOR[drawn[rival][draw]];
      usedMajor |= COMBO_MAJOR[drawn[rival][draw]];
    }
    let minor = boardMinor;
    let major = boardMajor;
    for (let size = view.board.length; size < BOARD_SIZE;) {
      const card = Math.floor(nextFloat(random) * DECK_SIZE);
      if (minorBit(card) & (usedMinor | minor) || majorBit(card) & (usedMajor | major)) continue;
      minor |= minorBit(card);
      major |= majorBit(card);
      size++;
    }
    const own = strengthOf(minor | ownMinor, major | ownMajor);
    let sharers = 1;
    for (let rival = 0; rival < drawn.length && sharers; rival++) {
      const combo = drawn[rival][draw];
      const theirs = strengthOf(minor | COMBO_MINOR[combo], major | COMBO_MAJOR[combo]);
      if (theirs >= own) sharers = theirs > own ? 0 : sharers + 1;
    }
    if (sharers) won += 1 / sharers;
  }
  return won;
}

/** After the flop: the equity against the ranges that the betting implies, and the narrowest range's share. */
export function* weighRanges(
  spot: Spot,
  draws: number,
  random: Random,
): Task<{ equity: number; range: number }> {
  const { cards, rivals, moves, view } = spot;
  // While the code is cold each of these steps takes milliseconds.
  buildTables();
  const appeals: Uint8Array[] = [];
  for (let street = 1; street <= view.street; street++) {
    yield;
    appeals[street] = gradesOn(view.board, street).appeal;
  }
  const known = [...cards, ...view.board];
  const drawn: number[][] = [];
  let range = 1;
  for (const rival of rivals) {
    yield;
    weighStartingHands(rival, minorOf(known), majorOf(known));
    const read = [0, 0, 0, 0];
    for (const move of moves) {
      if (move.seat !== rival.seat || !move.street || read[move.street]++ >= MOVES_READ_PER_STREET) continue;
      weighMove(move, rival.read, appeals[move.street]);
    }
    const { combos, share } = drawCombos(draws, random);
    drawn.push(combos);
    range = Math.min(range, share);
  }
  let won = 0;
  for (let from = 0; from < draws; from += DRAWS_PER_STEP) {
    yield;
    won += playDraws(spot, drawn, from, Math.min(draws, from + DRAWS_PER_STEP), random);
  }
  return { equity: won / draws, range };
}
