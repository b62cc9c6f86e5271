// How the room below the HUD is shared between the picture and the footer: pad, message, legend and end screen.
import type { Picture, Size } from '../../src/runtime/view.js';
import { padAcross, padDown, type KeySize, type PadLayout, type PadNeeds } from './pad-layout.js';

/** In CSS pixels. `edge` is the frame's border and padding. */
export const HUDS = {
  full: { height: 36, edge: 7, gap: 4 },
  line: { height: 30, edge: 3, gap: 2 },
  over: { height: 0, edge: 0, gap: 2 },
};
export const OVER_HUD_HEIGHT = 38;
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
  /** The HUD holds the only way out, so the end screen must not take its place. */
  keepsHud?: boolean;
  /** What stands in the footer's place at times: the end screen or a question, or all along a replay's bar. */
  banner?: 'end' | 'replay';
}

/** How much chrome is left. */
export interface Step {
  hud: keyof typeof HUDS;
  /** Room is kept for a whole end screen, even at the picture's cost. */
  end?: boolean;
  legend?: boolean;
  message?: boolean;
  keys?: 'tight' | 'over';
}

/** Where the footer is. `split` is beside, with the arrows on the picture's other side. */
export type Place = 'below' | 'beside' | 'split' | 'over';

export interface Footing {
  room: Size;
  /** The footer's height below the picture, or its width beside it. */
  footer: number;
  /** Keeps the picture in the middle when the footer is beside it. */
  indent: number;
  /** The most that the message can take, with the legend's room and what is free above it. */
  notes: Size;
  pad?: PadLayout;
  /** Of a split pad. */
  arrows?: PadLayout;
  /** Where the footer is too small for it, a banner takes the place of the HUD. */
  banner: keyof typeof BANNERS;
}

function notesHeight({ legend, hasMessage }: Needs, step: Step, width: number, messageLines: number): number {
  let lines = 0;
  let left = 0;
  for (const entry of step.legend ? legend : []) {
    if (entry > left) [lines, left] = [lines + Math.ceil(entry / width), width];
    left -= entry;
  }
  return LINE_HEIGHT * (lines + (step.message && hasMessage ? messageLines : 0));
}

const keySizeOf = ({ touch }: Needs, { keys }: Step): KeySize => (keys ? 'tight' : touch ? 'touch' : 'mouse');

export const withGap = (length: number, { hud }: Step) => length && length + HUDS[hud].gap;

function footerBelow(needs: Needs, step: Step, { width, height }: Size): Footing | undefined {
  const pad = needs.pad && padAcross(needs.pad, keySizeOf(needs, step), width);
  if (needs.pad && !pad) return;
  const notes = notesHeight(needs, step, width, 1);
  const content = needs.banner === 'replay' ? REPLAY_BAR_HEIGHT : notes + withGap(pad?.height ?? 0, step);
  const form = width < BANNER_ROW_FROM_WIDTH ? 'stack' : 'row';
  const spare = height - (needs.pictureIn({ width, height })?.height ?? height) - HUDS[step.hud].gap;
  const affordable = step.end
    ? BANNERS[form]
    : Math.max(content, spare, step.legend || needs.keepsHud ? BANNERS.slim : 0);
  const fitting = ([form, 'slim'] as const).find((form) => BANNERS[form] <= affordable);
  const banner = (needs.banner === 'end' && !needs.bare && fitting) || 'hud';
  const footer = Math.max(content, BANNERS[banner]);
  const room = { width, height: height - withGap(footer, step) };
  const free = (Math.max(footer, spare) - content) / 2;
  return { room, footer, indent: 0, notes: { width, height: notes + free }, pad, banner };
}

function footerBeside(
  needs: Needs,
  step: Step,
  { width, height }: Size,
  isSplit: boolean,
): Footing | undefined {
  const size = keySizeOf(needs, step);
  const gap = 2 * HUDS[step.hud].gap;
  const notes = notesHeight(needs, step, COLUMN.least, 2);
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
  const room = { width: across - footer - indent, height };
  const free = (clear - notes - (pad?.height ?? 0)) / 2;
  const footing: Footing = {
    room,
    footer,
    indent,
    notes: { width: footer, height: notes + free },
    pad,
    banner,
  };
  return arrows ? { ...footing, indent: 0, arrows: { ...arrows, width: arrows.width + indent } } : footing;
}

export function footerOver({ pad: keys }: Needs, room: Size): Footing {
  const pad = keys && padAcross(keys, 'tight', room.width);
  return { room, footer: 0, indent: 0, notes: { width: 0, height: 0 }, pad, banner: 'hud' };
}

/** Undefined where the footer does not fit in that place. `inner` is the frame without its edges and its HUD. */
export function footingOf(needs: Needs, step: Step, inner: Size, place: Place): Footing | undefined {
  if (place === 'over') return footerOver(needs, inner);
  return place === 'below'
    ? footerBelow(needs, step, inner)
    : footerBeside(needs, step, inner, place === 'split');
}
