import { nothing, svg } from 'lit';

// Every portrait is drawn in a 240×240 box, lit from the left, with the eyes on the line y = 107.
// Each stands in a shadow root of its own, so the ids of the clip paths cannot clash.

const INK = '#2a1a1c';

export interface Skin {
  light: string;
  shade: string;
  deep: string;
}

export const fill = (color: string, path: string, opacity = 1) =>
  svg`<path d=${path} fill=${color} opacity=${opacity} />`;

export const line = (color: string, width: number, path: string, opacity = 1) =>
  svg`<path d=${path} fill="none" stroke=${color} stroke-width=${width} opacity=${opacity}
    stroke-linecap="round" stroke-linejoin="round" />`;

export const dot = (color: string, x: number, y: number, radius: number, opacity = 1) =>
  svg`<circle cx=${x} cy=${y} r=${radius} fill=${color} opacity=${opacity} />`;

export const ring = (color: string, width: number, x: number, y: number, radius: number) =>
  svg`<circle cx=${x} cy=${y} r=${radius} fill="none" stroke=${color} stroke-width=${width} />`;

export const moved = (transform: string, ...shapes: unknown[]) =>
  svg`<g transform=${transform}>${shapes}</g>`;

const mirrored = (...shapes: unknown[]) => moved('matrix(-1 0 0 1 240 0)', shapes);

/** The shapes, and their reflection in the middle of the box. */
export const paired = (...shapes: unknown[]) => [shapes, mirrored(shapes)];

const within = (id: string, outline: string, ...shapes: unknown[]) =>
  svg`<clipPath id=${id}><path d=${outline} /></clipPath><g clip-path="url(#${id})">${shapes}</g>`;

/** A shape in `shade`, with all but its right-hand edge in `light`. */
export const lit = (id: string, outline: string, light: string, shade: string, ...details: unknown[]) => [
  fill(shade, outline),
  within(id, outline, moved('translate(-9)', fill(light, outline)), details),
];

export const neck = ({ light, shade }: Skin, half: number) => [
  fill(light, `M${120 - half} 135v36q0 8-16 14l${half + 16} 40 ${half + 16}-40q-16-6-16-14v-36z`),
  fill(shade, `M${120 - half} 135v22q${half} 22 ${2 * half} 20v-42z`),
];

export const ears = ({ shade, deep }: Skin, x: number) =>
  paired(fill(shade, `M${x + 4} 104c-6-8-14-4-12 7s6 17 14 15z`), line(deep, 1.6, `M${x - 1} 108q-4 3 1 11`));

export const cheeks = (color: string, opacity: number) => paired(dot(color, 95, 127, 10, opacity));

export const nose = ({ shade, deep }: Skin, half: number, tip = 127) => [
  fill(
    shade,
    `M122 104q1 10 ${half} ${tip - 107}q-2 7-${half + 2} 7q-4 0-${half - 1}-3q${half + 5} 0 ${half + 1}-${tip - 103}z`,
  ),
  line(deep, 1.8, `M${120 - half} ${tip - 1}q1 3 4 2q${half - 4} 4 ${2 * half - 8} 0q3 1 4-2`),
];

interface Gaze {
  iris: string;
  /** How far the upper lid arches. */
  open: number;
  /** How far the eyes look to the right. */
  glance?: number;
  lashes?: boolean;
}

export function eyes({ shade }: Skin, { iris, open, glance = 0, lashes }: Gaze) {
  const lid = `M92 107q8-${open} 19 1`;
  const outline = `${lid}q-10 6-19-1z`;
  const pupil = (x: number) => [
    dot(iris, x, 106, 4.8),
    dot(INK, x, 106, 2.4),
    dot('#fff', x - 1.8, 104.8, 1.2),
  ];
  return [
    paired(fill(shade, 'M90 106q9-15 23 1z', 0.8), fill('#fffaf3', outline)),
    within('left-eye', outline, pupil(102 + glance)),
    within('right-eye', `M148 107q-8-${open}-19 1q10 6 19-1z`, pupil(138 + glance)),
    paired(line(INK, 2.2, lid), lashes ? fill(INK, 'M86 102l7 6 5-5q-6 2-12-1z') : nothing),
  ];
}
