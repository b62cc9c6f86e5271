/** In CSS pixels, as is everything in a layout. */
export const KEY_GAP = 4;

/** The sizes that a key would like, and the least that will do. */
const KEYS = {
  touch: { width: 56, height: 48, leastWidth: 44, leastHeight: 42 },
  mouse: { width: 42, height: 36, leastWidth: 34, leastHeight: 32 },
  tight: { width: 44, height: 36, leastWidth: 28, leastHeight: 24 },
};

export type KeySize = keyof typeof KEYS;

export interface PadNeeds {
  arrows: number;
  cross: boolean;
  buttons: number;
  /** Of a button with the longest word on it. An icon or a single sign fits any key. */
  wordWidth: number;
}

/** Arrows and buttons each lie in a grid of equal keys. */
export interface PadLayout {
  width: number;
  height: number;
  cross: boolean;
  /** Of the buttons. */
  columns: number;
  keyWidth: number;
  keyHeight: number;
  buttonWidth: number;
}

const span = (count: number, key: number) => Math.max(0, count * (key + KEY_GAP) - KEY_GAP);
const keyIn = (length: number, count: number) => Math.floor((length + KEY_GAP) / count - KEY_GAP);
const arrowGrid = ({ arrows }: PadNeeds, cross: boolean) => (cross ? [3, 2] : [arrows, Math.min(arrows, 1)]);

/** Arrows and buttons side by side, in as few rows as `width` allows. */
export function padAcross(needs: PadNeeds, size: KeySize, width: number): PadLayout | undefined {
  const key = KEYS[size];
  const cross = needs.cross && size !== 'tight';
  const [arrowColumns, arrowRows] = arrowGrid(needs, cross);
  const mostRows = (size !== 'tight' && arrowRows) || needs.buttons || 1;
  for (let rows = 1; rows <= mostRows; rows++) {
    const columns = Math.ceil(needs.buttons / rows);
    const share = keyIn(width, arrowColumns + columns);
    const buttonWidth = Math.max(needs.wordWidth, Math.min(key.width, share));
    const keyWidth = Math.min(key.width, keyIn(width - columns * (buttonWidth + KEY_GAP), arrowColumns || 1));
    if (
      share < key.leastWidth ||
      (arrowColumns ? keyWidth < key.leastWidth : buttonWidth > Math.max(share, width / columns))
    )
      continue;
    const height = span(Math.max(rows, arrowRows), key.height);
    return { width, height, cross, columns, keyWidth, keyHeight: key.height, buttonWidth };
  }
}

/** Arrows above buttons, in a column no taller than `height`. Tight keys make it as narrow as they can. */
export function padDown(needs: PadNeeds, size: KeySize, height: number): PadLayout | undefined {
  const key = KEYS[size];
  const cross = needs.arrows === 4;
  const [arrowColumns, arrowRows] = arrowGrid(needs, cross);
  const most = Math.min(needs.buttons, 3);
  for (
    let columns = size === 'tight' ? Math.min(most, arrowColumns || 1) : most;
    columns <= most;
    columns++
  ) {
    const rows = arrowRows + (columns && Math.ceil(needs.buttons / columns));
    const keyHeight = Math.min(key.height, keyIn(height, rows));
    if (keyHeight < key.leastHeight) continue;
    const isSlim = size === 'tight' && Math.max(columns, arrowColumns) > 1;
    const keyWidth = isSlim ? key.leastWidth + KEY_GAP : key.width;
    const buttonWidth = Math.max(keyWidth, needs.wordWidth);
    const width = Math.max(span(arrowColumns, keyWidth), span(columns, buttonWidth));
    return { width, height: span(rows, keyHeight), cross, columns, keyWidth, keyHeight, buttonWidth };
  }
}
