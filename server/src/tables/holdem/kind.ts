import type { Workers } from '../../workers.js';
import type { Kind } from '../table.js';
import { readOptions } from './options.js';
import { HoldemTable } from './table.js';

export const holdemKind = (workers: Workers): Kind => ({
  rulesVersion: 1,
  seats: { least: 2, most: 9, usual: 6 },
  fewest: 1,
  ownersRequests: ['end', 'play-on'],
  sendsChanges: true,
  readOptions,
  open: (setup) => new HoldemTable(setup, workers),
});
