import type { GameModule } from '../../runtime/session.js';
import { TextSession } from './session.js';
import type { TextPlugin } from './types.js';
import { textOf } from '../../runtime/language.js';

const CONTROLS: GameModule['controls'] = {
  gamepad: { x: 'space', b: 'erase' },
  pad: {
    arrows: ['up', 'left', 'down', 'right'],
    cross: true,
    buttons: [
      { command: 'erase', text: 'erase', icon: 'M9 5h12v14H9l-7-7zm3 4 6 6m0-6-6 6' },
      { command: 'space', text: 'Space', icon: 'M4 11v5h16v-5' },
      { command: 'select', text: 'enter', icon: 'M20 5v9H5m4-4-4 4 4 4' },
    ],
  },
};

export function adapt(plugin: TextPlugin): GameModule {
  const { description } = plugin;
  const goalIn = (language: string) => ({ goal: textOf(description, language) });
  const described = typeof description === 'object' ? Object.keys(description ?? {}) : [];
  let session: TextSession | undefined;
  return {
    texts: goalIn('en'),
    translations: Object.fromEntries(described.map((language) => [language, goalIn(language)])),
    controls: CONTROLS,
    ownEnd: true,
    // Only a game that moves by itself needs a countdown before it resumes.
    get realTime() {
      return session?.movesByItself;
    },
    open: (host) => (session = new TextSession(plugin, host)),
  };
}
