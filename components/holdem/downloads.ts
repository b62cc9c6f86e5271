import type { Translate } from '../../src/core/faults.js';
import { formatPhhs } from '../../src/holdem/phh.js';
import type { Replay } from '../../src/holdem/replay.js';
import { download } from '../shared/download.js';

/** The files that anyone may have of a match. */
export const listDownloads = (t: Translate, replay: () => Promise<Replay>) => [
  {
    label: t('publicReplay'),
    note: t('publicNote'),
    save: async () => download('holdem-replay.json', JSON.stringify(await replay())),
  },
  {
    label: t('handHistories'),
    async save() {
      const histories = (await replay()).hands.map(({ history }) => history);
      download('holdem-hands.phhs', formatPhhs(histories), 'application/toml');
    },
  },
];
