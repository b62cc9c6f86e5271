import type { GameState } from '../../../src/core/engine.js';
import type { Translate } from '../../../src/core/faults.js';
import type { BoardDetails, RoomCard } from '../../../src/online/protocol.js';
import type { EngineGame } from '../../../src/runtime/game.js';
import type { GameModule } from '../../../src/runtime/session.js';
import type { RoomKind } from '../kind.js';
import { plateStyles } from './plates.js';
import { BoardTable } from './table.js';
import { COLOURS } from './words.js';

/** Minutes for each side, and seconds added a move. */
const CLOCKS = ['off', '3+2', '5+3', '10+5', '30+0'];

function wordFor(t: Translate, name: string, value?: string): string {
  if (name === 'clock') return value && value !== 'off' ? value : t(value ? 'room.clock.off' : 'room.clock');
  return t(value === 'random' ? 'room.random' : value ? `${name}.${value}` : name);
}

/** Someone who has only been invited is told of the seat that is free. */
function terms(t: Translate, { options, members, you, status }: RoomCard): string[] {
  const free = [0, 1].find((seat) => !members.some((member) => member.seat === seat));
  const seat = you === null ? free : members.find(({ id }) => id === you)?.seat;
  const [minutes, seconds] = options.clock.split('+').map(Number);
  const clock = options.clock === 'off' ? 'room.untimed' : seconds ? 'room.incremented' : 'room.timed';
  const hasColour = typeof seat === 'number' && status !== 'finished';
  return [
    ...(hasColour ? [t('room.youPlay', { colour: t(COLOURS[seat]) })] : []),
    t(clock, { minutes, seconds }),
  ];
}

/** For any engine game that says whose turn it is, and who has won. */
export default function boardKind(module: GameModule): RoomKind<GameState, BoardDetails> {
  // The module of an engine game is its definition, and more.
  const game = module as GameModule & EngineGame;
  return {
    rulesVersion: game.engine.rulesVersion,
    styles: plateStyles,
    choices: { ...game.engine.choices, side: [...COLOURS, 'random'], clock: CLOCKS },
    isReadyOnSitting: true,
    wordFor,
    terms,
    open: (visit, signal) => new BoardTable(game, visit, signal),
  };
}
