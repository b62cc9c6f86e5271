import { html } from 'lit';
import translations from '../../../generated/translations/holdem.js';
import type { Recording } from '../../../src/holdem/frames.js';
import { HOLDEM } from '../../../src/center/table-types.js';
import type { GameEntry } from '../../../src/core/registry.js';
import type { GameModule } from '../../../src/runtime/session.js';
import { GameElement } from '../../game/game-element.js';
// The frame comes with the table, since its bar holds the only way back.
import '../../game/game-host.js';
import { tableModule } from '../../holdem/face.js';
import { HoldemPlayback } from '../../holdem/playback.js';
import { define } from '../../shared/define.js';
import type { Screen, Shell, Tab } from '../shell.js';
import { backButton } from '../toolbar.js';

define('mg-game', GameElement);

/** A table or a replay as a game. It binds no key, so that those of a page's own table reach it. */
export function entryOf(id: string, open: GameModule['open']): GameEntry {
  const controls = { gamepad: tableModule.controls?.gamepad };
  const module = { ...tableModule, controls, oneRound: true, open };
  return { id, title: id, accent: 'yellow', translations, load: async () => ({ default: module }) };
}

interface Framed {
  entry: GameEntry;
  back: Tab;
  label?: string;
  /** Something else than play is on show, which the pause screen must not cover. */
  isHalted?: boolean;
}

/** The frame that every game has, with the Center's buttons in its bar. */
export function renderFramed(shell: Shell, { entry, back, label, isHalted }: Framed, content?: unknown) {
  const { drawer, sound, storageKey, noStorage } = shell.element;
  return html`<mg-game
    data-first
    autostart
    exportparts="hud: toolbar"
    ?data-halted=${isHalted}
    .entry=${entry}
    .label=${label}
    .drawer=${drawer}
    .sound=${sound}
    .storageKey=${storageKey}
    .noStorage=${noStorage}
  >
    <div slot="lead" class="toolbar">${backButton(shell, back)}</div>
    ${content}
  </mg-game>`;
}

export function replayScreen(shell: Shell, recording: Recording): Screen {
  const entry = entryOf(
    HOLDEM,
    (host) => new HoldemPlayback(host, recording, (error) => shell.words.explain(error)),
  );
  return {
    isFramed: true,
    back: () => shell.showTab('tables'),
    render: () =>
      renderFramed(shell, { entry, back: 'tables', label: shell.words.t(`replay.${recording.kind}`) }),
  };
}
