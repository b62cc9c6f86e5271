import { range } from '../shared/numbers.js';

/** Cells are numbered `row * width + column`. */
export interface Field {
  width: number;
  height: number;
  mineCount: number;
}

export type Surroundings = readonly (readonly number[])[];

const tables = new Map<string, Surroundings>();

/** For each cell, the cells that touch it by a side or a corner. */
export function surroundings({ width, height }: Field): Surroundings {
  const key = `${width}x${height}`;
  const table =
    tables.get(key) ??
    range(width * height).map((cell) => {
      const touching = [];
      const column = cell % width;
      for (let above = cell - width; above <= cell + width; above += width) {
        if (above < 0 || above >= width * height) continue;
        if (column > 0) touching.push(above - 1);
        if (above !== cell) touching.push(above);
        if (column < width - 1) touching.push(above + 1);
      }
      return touching;
    });
  tables.set(key, table);
  return table;
}
