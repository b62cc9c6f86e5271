// How a heat stands, in figures and in words.
import type { RaceResult } from '../../../src/online/contest-protocol.js';
import type { Racer } from '../../../src/online/race.js';
import { placeAmong } from '../../../src/online/standings.js';
import { formatExactTime, formatNumber, formatPercent, formatTime } from '../../../src/runtime/formats.js';
import type { Translate } from '../../../src/runtime/language.js';
import { hueOf, initialOf } from '../wording.js';
import type { RaceGame, RaceVisit } from './heat.js';

/** A round that was stopped this near the limit was played to it. */
const AT_LIMIT_MS = 3000;

export interface Standing {
  seat: number;
  name: string;
  initial: string;
  hue: string;
  isOwn: boolean;
  isAway: boolean;
  place: number;
  score: number;
  progress?: number;
  /** What is shown for it: the score, how much is done, or the time. */
  figure: string;
  /** How far along the track, from 0 to 1. */
  share: number;
  result: RaceResult | null;
}

function figureOf(
  t: Translate,
  { rankedByTime }: RaceGame,
  { score, progress, result }: Racer,
  isSecret: boolean,
): string {
  if (rankedByTime && result?.outcome === 'won') return formatExactTime(t, result.timeMs);
  return isSecret && !score ? formatPercent(t, progress ?? 0) : formatNumber(t, score);
}

/**
 * Best first; those who are level keep their order. Where everyone scores all the time, as on a course that scrolls,
 * the lead would go to whoever was heard from last, so there only a score that was `earlier` ahead is ahead.
 */
export function standingsOf(
  game: RaceGame,
  visit: RaceVisit,
  racers: readonly (Racer | null)[],
  earlier: readonly Standing[],
): Standing[] {
  const { lineup, seat: own, table } = visit.view;
  const present = racers.filter((racer) => !!racer);
  const markOf = ({ result, score, progress }: Racer) => result ?? { score, progress, timeMs: table.limitMs };
  const firmMarks = present.map((racer) => {
    const before = game.view.distanceOf && earlier.find(({ seat }) => seat === racer.seat);
    return markOf(before ? { ...racer, score: before.score } : racer);
  });
  const best = Math.max(1, ...present.map(({ score }) => score));
  const standings = present.map((racer): Standing => {
    const { seat, score, progress, result } = racer;
    const member = lineup[seat]!;
    return {
      seat,
      name: visit.nameAt(seat),
      initial: initialOf(member),
      hue: hueOf(member),
      isOwn: seat === own,
      isAway: !visit.member(member.id)?.isHere,
      place: placeAmong(result ? present.map(markOf) : firmMarks, markOf(racer)),
      score,
      progress,
      figure: figureOf(visit.host.t, game, racer, table.isSecret),
      share: table.isSecret ? (progress ?? 0) : Math.max(0, score) / best,
      result,
    };
  });
  return standings.sort((one, other) => one.place - other.place);
}

/** The player against whoever matters most: the next one ahead, or for the leader the next behind. */
export function describeGap({ host: { t }, view }: RaceVisit, standings: readonly Standing[]): string {
  const own = standings.find(({ isOwn }) => isOwn);
  const others = standings.filter((other) => other !== own);
  if (!own)
    return others[1].place === 1 ? t('room.race.close') : t('room.race.leads', { name: others[0].name });
  const rival = others.findLast(({ place }) => place < own.place) ?? others[0];
  const { name, place } = rival;
  if (place === own.place) return t('room.race.level', { name });
  const isByProgress = view.table.isSecret && rival.score === own.score;
  const lead = isByProgress
    ? formatPercent(t, Math.abs(rival.share - own.share))
    : Math.abs(rival.score - own.score);
  return t(place < own.place ? 'room.race.behind' : 'room.race.ahead', { name, lead });
}

function describeEnd(
  { host: { t }, view }: RaceVisit,
  { seat, isAway }: Standing,
  result: RaceResult,
): string {
  const time = formatTime(result.timeMs);
  if (result.outcome) return t(result.outcome === 'lost' ? 'room.race.out' : 'room.race.done', { time });
  if (isAway || view.table.hasLeft[seat]) return t('room.race.dropped');
  return t(result.timeMs > view.table.limitMs - AT_LIMIT_MS ? 'room.race.timeUp' : 'room.race.stopped', {
    time,
  });
}

/** Why someone is where they are. */
export function describePlace(visit: RaceVisit, standing: Standing, standings: readonly Standing[]): string {
  const { t } = visit.host;
  const { result, figure, place } = standing;
  if (!result) return t(standing.isAway ? 'room.state.away' : 'room.state.playing');
  if (result.reason) return t(`online.unranked.${result.reason}`);
  const alike = standings.filter(
    (other) => other !== standing && other.result?.ranked && other.figure === figure,
  );
  const tie = alike.some((other) => other.place === place)
    ? 'room.race.tied'
    : alike.length && (alike.some((other) => other.place < place) ? 'room.race.later' : 'room.race.sooner');
  return [describeEnd(visit, standing, result), tie && t(tie)].filter(Boolean).join(' · ');
}

/** Who has won the match, or else the heat. */
export function describeWinners(visit: RaceVisit, standings: readonly Standing[]): string {
  const { t } = visit.host;
  const { table, seat: own } = visit.view;
  const isMatch = table.phase === 'over';
  const seats = isMatch
    ? table.winners
    : standings.filter(({ place }) => place === 1).map(({ seat }) => seat);
  const name = seats.map((seat) => visit.nameAt(seat));
  if (seats.length > 1) return seats.length > 3 ? t('drawn') : t('room.race.shared', { name });
  if (isMatch) return seats[0] === own ? t('won') : t('room.wins', { name });
  return t(seats[0] === own ? 'room.race.takes.own' : 'room.race.takes', { name, heat: table.heat });
}
