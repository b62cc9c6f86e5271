import translations from '../../../generated/translations/holdem.js';
import type { Recording } from '../../../src/holdem/frames.js';
import { HOLDEM } from '../../../src/center/table-types.js';
import type { GameEntry } from '../../../src/core/registry.js';
import type { GameModule } from '../../../src/runtime/session.js';
// The frame comes with the table, since its bar holds the only way back.
import '../../game/game-host.js';
import { tableModule } from '../../holdem/face.js';
import { HoldemPlayback } from '../../holdem/playback.js';
import { renderFramed } from '../lobby/game-screen.js';
import type { Screen, Shell } from '../shell.js';
import { goBack, type WayBack } from '../toolbar.js';

/** A table or a replay as a game. It binds no key, so that those of a page's own table reach it. */
export function entryOf(id: string, open: GameModule['open']): GameEntry {
  const controls = { gamepad: tableModule.controls?.gamepad };
  const module = { ...tableModule, controls, oneRound: true, open };
  return { id, title: id, accent: 'yellow', translations, load: async () => ({ default: module }) };
}

export function replayScreen(shell: Shell, recording: Recording, back: WayBack = 'tables'): Screen {
  const entry = entryOf(
    HOLDEM,
    (host) => new HoldemPlayback(host, recording, (error) => shell.words.explain(error)),
  );
  return {
    isFramed: true,
    back: () => goBack(shell, back),
    render: () => renderFramed(shell, { entry, back, label: shell.words.t(`replay.${recording.kind}`) }),
  };
}
