import type { Translate } from '../../../src/core/faults.js';
import { CLASSIC } from '../../../src/core/modes.js';
import type { RaceDetails } from '../../../src/online/contest-protocol.js';
import type { RoomCard } from '../../../src/online/protocol.js';
import { loadGame } from '../../../src/runtime/modes.js';
import { pairsOf } from '../../../src/runtime/page-options.js';
import type { GameModule } from '../../../src/runtime/session.js';
import type { Setup } from '../../../src/runtime/shell.js';
import type { RoomKind } from '../kind.js';
import type { RaceGame } from './heat.js';
import { raceStyles } from './styles.js';
import { RaceTable } from './table.js';

const BEST_OF = ['1', '3', '5'];
const MINUTES = { realTime: ['1', '2', '3', '5'], board: ['2', '5', '10', '20'] };

function wordFor(t: Translate, name: string, value?: string): string {
  if (value === undefined) return t(name === 'bestOf' || name === 'minutes' ? `room.race.${name}` : name);
  if (name === 'minutes') return t('room.race.inMinutes', { count: +value });
  if (name === 'bestOf') return t(value === '1' ? 'room.race.single' : 'room.race.series', { count: +value });
  return name === 'level' ? value : t(`${name}.${value}`);
}

/** For any engine game that one plays alone, in any of its modes. */
export default async function raceKind(
  usual: GameModule,
  setup: Setup,
): Promise<RoomKind<null, RaceDetails>> {
  const modes = usual.modes ?? [CLASSIC];
  const loading = modes.map((mode) => (mode === CLASSIC ? usual : loadGame(setup.entry, mode)));
  // The module of an engine game is its definition, and more.
  const games = (await Promise.all(loading)) as RaceGame[];
  const gameIn = (mode?: string) => games.find((game) => game.mode === mode) ?? games[0];
  const { engine } = games[0];
  const minutes = MINUTES[engine.tick ? 'realTime' : 'board'];

  function choicesIn(mode?: string): RoomKind['choices'] {
    const { difficulties, choices } = gameIn(mode).engine;
    return {
      ...(usual.modes && { mode: modes }),
      difficulty: difficulties,
      ...choices,
      bestOf: BEST_OF,
      minutes,
    };
  }

  function terms(t: Translate, { options }: RoomCard): string[] {
    const describe = (name: string) => {
      const value = wordFor(t, name, options[name]);
      if (name === 'minutes') return t('room.race.limit', { time: value });
      return /^(mode|difficulty|bestOf)$/.test(name) ? value : t('room.term', { name: t(name), value });
    };
    return Object.entries(choicesIn(options.mode))
      .filter(([name, values]) => options[name] && values.length > 1)
      .map(([name]) => describe(name));
  }

  return {
    rulesVersion: engine.rulesVersion,
    styles: raceStyles,
    choices: choicesIn(),
    choicesIn,
    usual: {
      difficulty: setup.difficulty?.toLowerCase() ?? engine.defaultDifficulty,
      ...Object.fromEntries(pairsOf(setup.options)),
      minutes: minutes[engine.progress ? 2 : 1],
    },
    wordFor,
    terms,
    note: (t) => t('room.race.note'),
    open: (visit, signal) => new RaceTable(gameIn(visit.view.options.mode), visit, signal),
  };
}
