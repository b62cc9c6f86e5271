// Paths to stroke in a 24×24 box.
import type { Reaction } from '../../src/online/protocol.js';

export const PEOPLE_ICON =
  'M9 11a3.5 3.5 0 1 0-.01 0M2.5 20a6.5 6 0 0 1 13 0M16 4.3a3.5 3.5 0 0 1 0 6.4M18.5 14.8a6 6 0 0 1 3 5.2';
export const COPY_ICON = 'M9 9h11v11H9zM5 15H4V4h11v1';
export const OWNER_ICON = 'M4 18 3 7l5 4 4-6 4 6 5-4-1 11z';
export const SMILE_ICON = 'M12 21a9 9 0 1 0-.01 0M9 9.5v1M15 9.5v1M8.5 14.5a4.5 4.5 0 0 0 7 0';

/** The features of each reaction's face. */
export const FACES: Record<Reaction, string> = {
  hello: 'M8.5 8.5v2M14 9.8q1.5-1.6 3 0M7.5 14a5 5 0 0 0 9 0',
  nice: 'M7 10q1.5-2.5 3 0M14 10q1.5-2.5 3 0M7.5 13.5h9a4.5 4.5 0 0 1-9 0z',
  wow: 'M8.5 8v2M15.5 8v2M12 13a2 2.5 0 1 0 .01 0',
  oops: 'm7 8 3 1.5L7 11M17 8l-3 1.5 3 1.5M7.5 16q1.1-1.6 2.25 0t2.25 0 2.25 0 2.25 0',
  think: 'M8.5 10v1.2M15.5 10v1.2M13.8 7.2q1.7-1.3 3.4 0M9.5 16.5l5.5-1.2',
  thanks: 'M7 9.5q1.5 2 3 0M14 9.5q1.5 2 3 0M9 15q3 2.8 6 0',
};
