import { createColorPalette, namedColors, type Color, type ParseToken } from 'ansi-sequence-parser';

/** The theme's tokens for a terminal's red, green, yellow, blue, magenta and cyan, with the black that each needs. */
const HUES = Object.entries({ red: 34, green: 43, yellow: 50, blue: 35, pink: 38, teal: 43 });
const NAMES = ['black', 'red', 'green', 'yellow', 'blue', 'magenta', 'cyan', 'white'];
const GREY = 8;
/** On a scale to 255. Anything brighter was chosen for a dark terminal and would be lost on a light board. */
const MAX_BRIGHTNESS_ON_LIGHT = 165;
const DEEPENED_BRIGHTNESS = 84;

const palette = createColorPalette();

/** `black` is a percentage. Letters need more contrast than solid shapes do, which may lower `--deepen`. */
const deepenedOnLight = (colour: string, black: number, onDark = colour) =>
  `light-dark(color-mix(in srgb, ${colour}, #000 calc(${black}% * var(--deepen, 1))), ${onDark})`;

function themed(index: number): string {
  if (index === 0) return '#12141f';
  if (index === GREY) return 'var(--muted)';
  if (index % 8 === 7) return 'var(--text)';
  const [token, black] = HUES[(index % 8) - 1];
  const hue = `var(--${token})`;
  return deepenedOnLight(hue, black, index > GREY ? `color-mix(in srgb, ${hue} 70%, #fff)` : hue);
}

const channelsOf = (hex: string) => hex.match(/\w\w/g)!.map((pair) => parseInt(pair, 16));

function cssColour(colour: Color | null | undefined): string | undefined {
  if (!colour) return;
  if (colour.type === 'named') return themed(namedColors.indexOf(colour.name));
  if (colour.type === 'table' && namedColors[colour.index]) return themed(colour.index);
  const hex: string | undefined = palette.value(colour);
  if (!hex) return;
  const [red, green, blue] = channelsOf(hex);
  const brightness = 0.21 * red + 0.72 * green + 0.07 * blue;
  if (brightness <= MAX_BRIGHTNESS_ON_LIGHT) return hex;
  return deepenedOnLight(hex, Math.round(100 * (1 - DEEPENED_BRIGHTNESS / brightness)));
}

/** A segment's `color`. As in a terminal, one that is not understood is no colour; it never reaches the CSS. */
export function readColour(given: unknown): Color | undefined {
  if (typeof given !== 'string') return;
  const name = given.toLowerCase().replace(/\s/g, '');
  const index = /^gr[ae]y$/.test(name) ? GREY : NAMES.indexOf(name.replace('bright', ''));
  if (index >= 0) return { type: 'table', index: name.includes('bright') ? index + GREY : index };
  if (/^ansi256\(\d+\)$/.test(name)) return { type: 'table', index: parseInt(name.slice('ansi256('.length)) };
  const [red, green, blue] = /^#([\da-f]{3}){1,2}$/.test(name)
    ? channelsOf(name.length === 4 ? name.replace(/\w/g, '$&$&') : name)
    : (/^rgb\((\d+),(\d+),(\d+)\)$/.exec(name)?.slice(1).map(Number) ?? []);
  if (red !== undefined) return { type: 'rgb', rgb: [red, green, blue] };
}

/** The declarations for a piece of text. */
export function styleOf({ foreground, background, decorations }: Omit<ParseToken, 'value'>): string {
  let [ink, paper] = [cssColour(foreground), cssColour(background)];
  // Colours that were picked to go together are shown as they are, whatever the theme.
  const scheme = paper && 'color-scheme:dark';
  if (paper) ink ??= 'var(--text)';
  if (decorations.has('reverse')) [ink, paper] = [paper ?? 'var(--board)', ink ?? 'var(--text)'];
  const lines = `${decorations.has('underline') ? 'underline ' : ''}${decorations.has('strikethrough') ? 'line-through' : ''}`;
  return [
    scheme,
    ink && `color:${ink}`,
    paper && `background:${paper}`,
    lines && `text-decoration:${lines}`,
    decorations.has('bold') && 'font-weight:700',
    decorations.has('italic') && 'font-style:italic',
    decorations.has('dim') && 'opacity:.6',
    decorations.has('hidden') && 'visibility:hidden',
  ]
    .filter(Boolean)
    .join(';');
}
