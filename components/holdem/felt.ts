import { html, nothing, type CSSResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Card } from '../../src/holdem/cards.js';
import { CATEGORIES } from '../../src/holdem/evaluator.js';
import { BOARD_SIZE } from '../../src/holdem/hand.js';
import type { Projection, PublicPlayer } from '../../src/holdem/projection.js';
import type { Box, Layout } from '../../src/holdem/table/layout.js';
import { nameOf } from '../../src/holdem/table/regular-texts.js';
import { isSameHand, potFigures } from '../../src/holdem/table/state.js';
import type { Words } from '../../src/holdem/table/words.js';
import { isMove } from '../../src/holdem/types.js';
import { renderCard } from './cards.js';
import { portrait, type PortraitSource } from '../shared/portrait.js';

/** The least number of big blinds for each colour of chip after the first. */
const CHIP_TIERS = [1.5, 5, 15, 40];
/** In em. Pots that do not fit over the board count with the last that does, and the log names them all. */
const POT_WIDTH = 7.5;

/** What a table between people adds. Such a table has no coach. */
export interface Company {
  readonly styles: CSSResult;
  /** Text keys, in place of those of solo play. */
  readonly wording: Readonly<Record<string, string>>;
  /** It takes the coach's place among the tools. `name` is a text key. */
  readonly panel: { name: string; icon: string; render(words: Words): unknown };
  /** On a seat's plate. */
  renderMark(words: Words, seat: number): unknown;
  /** Over the felt. */
  renderNote(words: Words): unknown;
  /** What a stack has won or lost. */
  renderNet(words: Words, stack: number): unknown;
}

export interface Scene {
  projection: Projection;
  /** What was on show before, so that chips can move from where they were. */
  previous?: Projection;
  layout: Layout;
  words: Words;
  company?: Company;
  portraitOf(player: PublicPlayer): PortraitSource | undefined;
}

const placeOf = ({ projection: { seat: viewer, seats }, layout }: Scene, seat: number) =>
  layout.places[(seat - (viewer ?? 0) + seats.length) % seats.length];

const at = ({ x, y, width, height }: Box) =>
  `left:${x - width / 2}em;top:${y - height / 2}em;width:${width}em;height:${height}em;`;

/** Places something at `to`, and tells its animation where it comes from. */
const arriving = (from: Box, to: Box) => `${at(to)}--from:${from.x - to.x}em ${from.y - to.y}em`;

const potOf = ({ middle }: Layout): Box => ({ ...middle, y: middle.y - middle.height / 2 + 1, height: 2 });

function chips(amount: number, bigBlind: number) {
  const tier = CHIP_TIERS.filter((least) => amount >= least * bigBlind).length;
  return html`<i class="chip tier-${tier}"></i>`;
}

function winningCards({ events, seats }: Projection): Set<Card> {
  const wins = events.filter((event) => event.type === 'win').filter(({ strength }) => strength);
  // With side pots several hands are paid, and the five to mark are those of the main pot's.
  return new Set(wins.flatMap(({ seat, pot }) => (pot ? [] : (seats[seat].best?.cards ?? []))));
}

/** The text key of the word on a seat: its hand once shown, or else its last move on this street. */
function tagOf({ seats, events, street, toAct, seat: viewer }: Projection, seat: number): string | undefined {
  const { status, best } = seats[seat];
  if (status === 'out') return;
  if (status === 'folded') return 'fold';
  const isShown = events.some((event) => event.type === 'show' && event.seat === seat);
  if (best && (isShown || seat === viewer)) return CATEGORIES[best.category];
  if (status === 'all-in') return 'allIn';
  if (seat !== toAct)
    return events.filter(isMove).findLast((move) => move.seat === seat && move.street === street)?.type;
}

function renderHole(scene: Scene, seat: number, winning: Set<Card>) {
  const { projection, words, layout } = scene;
  const { cards, status } = projection.seats[seat];
  if (status === 'out') return nothing;
  const { x, y } = placeOf(scene, seat).seat;
  const style = `--from:${layout.middle.x - x}em ${layout.middle.y - y}em;--seat:${seat}`;
  const isGone = !cards && status === 'folded';
  return keyed(
    projection.handNumber,
    html`<span class="hole ${cards ? 'open' : 'shut'} ${isGone ? 'gone' : ''}" .style=${style}>
      ${
        cards?.map((card, order) => renderCard(words, card, winning, order)) ??
        html`<i class="card back"></i><i class="card back"></i>
          <span class="unseen">${isGone ? '' : words.t('faceDown')}</span>`
      }
    </span>`,
  );
}

function renderSeat(scene: Scene, seat: number, winning: Set<Card>) {
  const { projection, words } = scene;
  const { player, stack, status, bet, won } = projection.seats[seat];
  const isOwn = seat === projection.seat;
  const isActing = seat === projection.toAct;
  const tag = tagOf(projection, seat);
  return html`<li
    class="seat ${status} ${isOwn ? 'own' : ''} ${isActing ? 'acting' : ''} ${won ? 'winner' : ''}"
    aria-current=${isActing}
    title=${isOwn ? nothing : nameOf(player, words.t)}
    .style=${at(placeOf(scene, seat).seat)}
  >
    ${isOwn ? nothing : portrait(player.name, scene.portraitOf(player))}
    <span class="plate">
      <span class="name">${words.name(projection, seat)}</span>
      <b>${status === 'out' ? words.t('out') : words.shortChips(stack)}</b>
      ${tag ? keyed(tag, html`<span class="tag ${tag}">${words.t(tag)}</span>`) : nothing}
      ${scene.company?.renderMark(words, seat)}
    </span>
    ${renderHole(scene, seat, winning)}
    <span class="unseen">
      ${seat === projection.button ? words.t('button') : ''}
      ${bet ? `${words.t('inFront')} ${words.chips(bet)}` : ''}
    </span>
  </li>`;
}

/** A seat's bet or winnings, and the chips on their way from it to the pot. */
function renderChips(scene: Scene, seat: number) {
  const { projection, previous, words, layout } = scene;
  const { handNumber, bigBlind, seats } = projection;
  const { bet, won } = seats[seat];
  const place = placeOf(scene, seat);
  const pot = potOf(layout);
  const swept = !bet && isSameHand(previous, projection) && previous.seats[seat]?.bet;
  const pile = (kind: string, amount: number, style: string, text: string) =>
    keyed(
      `${handNumber} ${kind} ${amount}`,
      html`<span class="pile ${kind}" .style=${style}>${chips(amount, bigBlind)}<b>${text}</b></span>`,
    );
  return [
    swept ? pile('swept', swept, arriving(place.bet, pot), '') : nothing,
    bet ? pile('staked', bet, arriving(place.seat, place.bet), words.shortChips(bet)) : nothing,
    won ? pile('won', won, arriving(pot, place.bet), `+${words.shortChips(won)}`) : nothing,
  ];
}

function renderPots({ projection, words, layout }: Scene) {
  const result = words.result(projection);
  if (result) return html`<span class="result">${result}</span>`;
  const [main, ...sides] = potFigures(projection, Math.floor(layout.middle.width / POT_WIDTH));
  const figure = (label: unknown, amount: number) =>
    html`<span class="pot">${label} <b>${words.shortChips(amount)}</b></span>`;
  const sideLabel = (index: number) =>
    html`<span class=${index ? 'unseen' : ''}>${words.t('sidePot')}</span>`;
  return [
    figure(sides.length ? words.t('mainPot') : [chips(main, projection.bigBlind), words.t('pot')], main),
    sides.map((amount, index) => figure(sideLabel(index), amount)),
  ];
}

function renderMiddle(scene: Scene, winning: Set<Card>) {
  const { projection, layout, words } = scene;
  const slots = Array.from({ length: BOARD_SIZE }, (_, index) => {
    const card = projection.board.at(index);
    if (card === undefined) return html`<i class="card slot"></i>`;
    return keyed(card, renderCard(words, card, winning, index < 3 ? index : 0));
  });
  return html`<div class="middle" .style=${at(layout.middle)}>
    <p class="pots">${renderPots(scene)}</p>
    <div class="board" role="group" aria-label=${words.t('board')}>${slots}</div>
  </div>`;
}

export function renderFelt(scene: Scene) {
  const { projection, layout, words } = scene;
  const { unit, width, height, portrait, cardWidth } = layout;
  const winning = winningCards(projection);
  return html`<div
    class="scene ${layout.isCramped ? 'cramped' : ''}"
    .style=${`font-size:${unit}px;width:${width}em;height:${height}em;--portrait:${portrait}em;--card:${cardWidth}em`}
  >
    <div class="felt" part="felt" .style=${at(layout.felt)}></div>
    ${renderMiddle(scene, winning)}
    <ul aria-label=${words.t('players')}>
      ${projection.seats.map((_, seat) => renderSeat(scene, seat, winning))}
    </ul>
    <div aria-hidden="true">
      <span class="dealer" .style=${at(placeOf(scene, projection.button).button)}>D</span>
      ${projection.seats.map((_, seat) => renderChips(scene, seat))}
    </div>
  </div>`;
}
