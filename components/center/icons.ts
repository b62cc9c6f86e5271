/** Paths in a 24×24 box, for the shared `icon`. */
export const ICONS = {
  lobby: 'M12 3c4 4 8 6 8 10 0 4-6 5-8 1-2 4-8 3-8-1s4-6 8-10m0 11v7m-3 0h6',
  agents: 'M12 4a4 4 0 1 0 .1 0M4 21c0-8 16-8 16 0',
  arena: 'M4 20v-7h5v7m0 0V5h6v15m0 0V10h5v10M2 20h20',
  tables: 'M8 6h8a6 6 0 0 1 0 12H8A6 6 0 0 1 8 6m2 6h4',
  back: 'm14 6-6 6 6 6',
  close: 'M6 6l12 12M18 6 6 18',
  more: 'M5 11a1 1 0 1 0 .1 0M12 11a1 1 0 1 0 .1 0M19 11a1 1 0 1 0 .1 0',
  download: 'M12 4v11m-5-4 5 5 5-5M5 20h14',
  upload: 'M12 16V5M7 9l5-5 5 5M5 20h14',
  data: 'M4 6c0-4 16-4 16 0S4 10 4 6v12c0 4 16 4 16 0V6M4 12c0 4 16 4 16 0',
  done: 'm5 13 4 4L19 7',
  warning: 'M12 3 2 20h20zm0 7v4m0 3h0',
};
