import type { Pad } from '../../src/runtime/controls.js';
import type { Translate } from '../../src/runtime/language.js';
import type { Size } from '../../src/runtime/view.js';
import {
  footerOver,
  footingOf,
  HUDS,
  OVER_HUD_HEIGHT,
  withGap,
  type Footing,
  type Needs,
  type Place,
  type Step,
} from './footing.js';
import type { PadNeeds } from './pad-layout.js';

/**
 * The share of its length alone that the picture keeps. Beside a pad or a replay's bar it settles for less, and for
 * the least once the keys are tight and the message has gone. A game that brings all its own chrome needs more.
 */
const SHARE = { plain: 0.8, withPad: 0.74, least: 0.6, selfContained: 0.88 };

/** Scenery that takes the shape of its room may lose this much more breadth than length to a footer below it. */
const BREADTH_ALLOWANCE = 0.2;

const SCORE_WIDTH = 64;

/** From the most chrome to the least. */
const STEPS: readonly Step[] = [
  { hud: 'full', end: true, legend: true, message: true },
  { hud: 'full', legend: true, message: true },
  { hud: 'full', message: true },
  { hud: 'line', message: true },
  { hud: 'line', message: true, keys: 'tight' },
  { hud: 'line', keys: 'tight' },
  { hud: 'over' },
  { hud: 'over', keys: 'tight' },
  { hud: 'over', keys: 'over' },
];

export interface Layout extends Step, Footing {
  place: Place;
  /** Within the frame's edges. */
  width: number;
}

/** Roughly, so that no text needs measuring. East Asian characters are square. */
export const textWidth = (text: string, fontSize: number): number =>
  [...text].reduce((width, character) => width + (character < '\u2e80' ? 0.6 : 1) * fontSize, 0);

export function padNeedsOf({ arrows = [], cross, buttons = [] }: Pad, t: Translate): PadNeeds {
  const words = buttons
    .map(({ icon, face, text }) => (icon ? '' : (face ?? t(text))))
    .filter((word) => word.length > 1)
    .map((word) => textWidth(word, 16) + 24);
  return {
    arrows: arrows.length,
    cross: !!cross,
    buttons: buttons.length,
    wordWidth: Math.ceil(Math.max(0, ...words)),
  };
}

function placesFor({ pad, banner, hasSky }: Needs, { keys }: Step): Place[] {
  if (pad && keys === 'over') return ['over'];
  if (hasSky || (banner !== 'end' && !pad)) return ['below'];
  if (!pad?.arrows || !pad.buttons) return ['below', 'beside'];
  // One thumb steers while the other fires, for as long as there is room for both.
  return keys ? ['below', 'split', 'beside'] : ['below', 'split'];
}

function shareOf({ box, pad, pictureIn }: Needs, room: Size, place: Place): number {
  if (room.width <= 0 || room.height <= 0) return 0;
  const [alone, picture] = [pictureIn(box), pictureIn(room)];
  const [across, down] = [room.width / box.width, room.height / box.height];
  // Text that fills any room minds a pad less than a picture of a fixed shape does.
  if (!alone || !picture) return pad ? Math.sqrt(across * down) : Math.min(across, down);
  const [length, breadth] = [Math.max, Math.min].map(
    (pick) => pick(picture.width, picture.height) / pick(alone.width, alone.height),
  );
  return Math.min(picture.zoom / alone.zoom, length, breadth + (place === 'below' ? BREADTH_ALLOWANCE : 0));
}

function wantedShare({ pad, hasSky, banner }: Needs, { hud, message, keys }: Step): number {
  if (keys === 'over') return 0;
  if ((pad || banner === 'replay') && !hasSky) return message || !keys ? SHARE.withPad : SHARE.least;
  return !banner && hud === 'full' ? SHARE.selfContained : SHARE.plain;
}

/** Between layouts that leave the picture enough, room for a whole end screen and a key under each thumb count too. */
const meritOf = ({ banner, place, pad }: Layout) =>
  (banner === 'hud' || banner === 'slim' ? 0 : 0.2) +
  (place === 'split' ? 0.3 : 0) +
  (place === 'below' && !pad ? 0.15 : 0);

/** The layout with the most chrome that still leaves the picture its share. It is the same in every status. */
export function arrange(needs: Needs): Layout {
  const { box, bare } = needs;
  for (const step of STEPS.filter(({ hud }) => !bare || hud === 'over')) {
    const { height, edge } = HUDS[step.hud];
    const inner = { width: box.width - 2 * edge, height: box.height - 2 * edge - withGap(height, step) };
    const wanted = wantedShare(needs, step);
    const candidates = placesFor(needs, step).flatMap((place) => {
      const footing = footingOf(needs, step, inner, place);
      const share = footing ? shareOf(needs, footing.room, place) : 0;
      if (!footing || share < wanted) return [];
      if (needs.keepsHud && needs.banner === 'end' && footing.banner === 'hud') return [];
      const layout = { ...step, ...footing, place, width: inner.width };
      return [{ layout, worth: share + meritOf(layout) }];
    });
    if (candidates.length) return candidates.sort((a, b) => b.worth - a.worth)[0].layout;
  }
  // The box has no area.
  return { ...footerOver(needs, box), hud: 'over', place: 'over', width: box.width };
}

/** The picture's top left corner, or just outside it where there is room for a score. */
export function cornerOf({ room, indent }: Layout, picture: Size = room): { left: number; top: number } {
  const left = indent + (room.width - picture.width) / 2;
  const top = (room.height - picture.height) / 2;
  if (top >= OVER_HUD_HEIGHT) return { left, top: top - OVER_HUD_HEIGHT };
  return { left: left >= SCORE_WIDTH ? left - SCORE_WIDTH : left, top };
}

/** A message has one line below the picture, and two beside it. */
export const holdsMessage = ({ place, notes }: Layout, message: string): boolean =>
  textWidth(message, 14) <= notes.width * (place === 'below' ? 1 : 2);

/** Whether advice, in 13px type, fits round the message's line. */
export function holdsAdvice({ message, notes }: Layout, advice: string): boolean {
  return !!message && Math.ceil(textWidth(advice, 14) / notes.width) * 16 <= notes.height;
}
