import type { Picture, Size } from '../../src/runtime/view.js';
import { padAcross, padDown, type KeySize, type PadLayout, type PadNeeds } from './pad-layout.js';

/**
 * The share of its length alone that the picture keeps. Beside a pad or a replay's bar it settles for less, and for the least once the
 * message has gone too. A game that brings all its own chrome needs more.
 */
const SHARE = { plain: 0.8, withPad: 0.74, least: 0.6, selfContained: 0.88 };

/** A picture that takes the shape of its room may lose this much more of its breadth than of its length, to a footer below. */
const BREADTH_ALLOWANCE = 0.2;

/** In CSS pixels. `edge` is the frame's border and padding. */
export const HUDS = {
  full: { height: 36, edge: 7, gap: 4 },
  line: { height: 30, edge: 3, gap: 2 },
  over: { height: 0, edge: 0, gap: 2 },
};
export const OVER_HUD_HEIGHT = 38;
const SCORE_WIDTH = 64;
const LINE_HEIGHT = 20;
const REPLAY_BAR_HEIGHT = 34;
/** An end screen is one row where it is wide, or else a stack. A slim one is a row that leaves its details out. */
export const BANNERS = { row: 44, stack: 80, column: 0, slim: 30, hud: 0 };
const BANNER_ROW_FROM_WIDTH = 560;
const BANNER_COLUMN_HEIGHT = 160;
/** Of a column of text beside the picture. */
const COLUMN = { least: 168, most: 300 };

export interface Needs {
  box: Size;
  /** The picture as it would be in a room. Whatever has none fills any room. */
  pictureIn(room: Size): Picture | undefined;
  /** The top of the picture is scenery, so chrome goes over it sooner than shrink it. */
  hasSky: boolean;
  bare: boolean;
  touch: boolean;
  pad?: PadNeeds;
  /** The width of each of the legend's entries. */
  legend: readonly number[];
  hasMessage: boolean;
  /** What stands in the footer's place at times: the end screen or a question, or all along a replay's bar. */
  banner?: 'end' | 'replay';
}

/** How much chrome is left. */
interface Step {
  hud: keyof typeof HUDS;
  /** Room is kept for a whole end screen, even at the picture's cost. */
  end?: boolean;
  legend?: boolean;
  message?: boolean;
  keys?: 'tight' | 'over';
}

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

/** Where the footer is: pad, message and legend. `split` is beside, with the arrows on the picture's other side. */
type Place = 'below' | 'beside' | 'split' | 'over';

export interface Layout extends Step {
  place: Place;
  /** Within the frame's edges. */
  width: number;
  room: Size;
  /** The footer's height below the picture, or its width beside it. */
  footer: number;
  /** Keeps the picture in the middle when the footer is beside it. */
  indent: number;
  pad?: PadLayout;
  /** Of a split pad. */
  arrows?: PadLayout;
  /** Where the footer is too small for it, a banner takes the place of the HUD. */
  banner: keyof typeof BANNERS;
}

type Footing = Omit<Layout, keyof Step | 'place' | 'width'>;

/** Roughly, so that no text needs measuring. East Asian characters are square. */
export const textWidth = (text: string, fontSize: number): number =>
  [...text].reduce((width, character) => width + (character < '\u2e80' ? 0.6 : 1) * fontSize, 0);

function notesHeight({ legend, hasMessage }: Needs, step: Step, width: number): number {
  let lines = 0;
  let left = 0;
  for (const entry of step.legend ? legend : []) {
    if (entry > left) [lines, left] = [lines + Math.ceil(entry / width), width];
    left -= entry;
  }
  const messageLines = width < COLUMN.most ? 2 : 1;
  return LINE_HEIGHT * (lines + (step.message && hasMessage ? messageLines : 0));
}

const keySizeOf = ({ touch }: Needs, { keys }: Step): KeySize => (keys ? 'tight' : touch ? 'touch' : 'mouse');

const withGap = (length: number, { hud }: Step) => length && length + HUDS[hud].gap;

function footerBelow(needs: Needs, step: Step, { width, height }: Size): Footing | undefined {
  const pad = needs.pad && padAcross(needs.pad, keySizeOf(needs, step), width);
  if (needs.pad && !pad) return;
  const notes = notesHeight(needs, step, Math.max(width, step.legend ? 0 : COLUMN.most));
  const content = needs.banner === 'replay' ? REPLAY_BAR_HEIGHT : notes + withGap(pad?.height ?? 0, step);
  const form = width < BANNER_ROW_FROM_WIDTH ? 'stack' : 'row';
  const spare = height - (needs.pictureIn({ width, height })?.height ?? height) - HUDS[step.hud].gap;
  const affordable = step.end ? BANNERS[form] : Math.max(content, spare, step.legend ? BANNERS.slim : 0);
  const fitting = ([form, 'slim'] as const).find((form) => BANNERS[form] <= affordable);
  const banner = (needs.banner === 'end' && !needs.bare && fitting) || 'hud';
  const footer = Math.max(content, BANNERS[banner]);
  return { room: { width, height: height - withGap(footer, step) }, footer, indent: 0, pad, banner };
}

function footerBeside(
  needs: Needs,
  step: Step,
  { width, height }: Size,
  isSplit: boolean,
): Footing | undefined {
  const size = keySizeOf(needs, step);
  const gap = 2 * HUDS[step.hud].gap;
  const notes = notesHeight(needs, step, COLUMN.least);
  const clear = height - (step.hud === 'over' && !needs.bare ? OVER_HUD_HEIGHT : 0);
  const keys = needs.pad && (isSplit ? { ...needs.pad, arrows: 0 } : needs.pad);
  const pad = keys && padDown(keys, size, clear - notes);
  const arrows = isSplit ? padDown({ ...needs.pad!, buttons: 0 }, size, clear) : undefined;
  if ((keys && !pad) || (isSplit && !arrows) || notes > clear) return;
  const left = arrows ? arrows.width + gap : 0;
  const across = width - left - gap;
  const spareAt = (height: number) => across - (needs.pictureIn({ width: across, height })?.width ?? across);
  const holdsBanner = clear >= BANNER_COLUMN_HEIGHT && !needs.bare;
  const least = Math.max(
    pad?.width ?? 0,
    notes || (holdsBanner && spareAt(height) >= COLUMN.least) ? COLUMN.least : 0,
  );
  if (!least) return;
  // Leaves the picture room to grow, should the page hide the HUD.
  const spare = spareAt(needs.box.height);
  const footer = Math.floor(Math.max(least, Math.min((spare + left) / 2, spare, COLUMN.most)));
  const indent = Math.floor(Math.max(0, Math.min(footer - left, spare - footer)));
  const banner = holdsBanner && footer >= COLUMN.least ? 'column' : 'hud';
  const footing = { room: { width: across - footer - indent, height }, footer, indent, pad, banner } as const;
  return arrows ? { ...footing, indent: 0, arrows: { ...arrows, width: arrows.width + indent } } : footing;
}

function footerOver({ pad: keys }: Needs, room: Size): Footing {
  return { room, footer: 0, indent: 0, pad: keys && padAcross(keys, 'tight', room.width), banner: 'hud' };
}

function footingOf(needs: Needs, step: Step, inner: Size, place: Place): Footing | undefined {
  if (place === 'over') return footerOver(needs, inner);
  return place === 'below'
    ? footerBelow(needs, step, inner)
    : footerBeside(needs, step, inner, place === 'split');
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

/** Between layouts that leave the picture enough, room for the end screen and a key under each thumb count too. */
const meritOf = ({ banner, place, pad }: Layout) =>
  (banner === 'hud' ? 0 : 0.2) + (place === 'split' ? 0.3 : 0) + (place === 'below' && !pad ? 0.15 : 0);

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
