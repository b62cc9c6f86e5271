/** Each is a file here, whose default export measures it. */
export const ROWS = [
  'idle',
  'waiting',
  'frames',
  'dom',
  'input',
  'tasks',
  'many',
  'leaks',
  'center',
  'long-table',
];
