import { getGame, getGames } from '/dist/mini-games.js';

/** Asking works where file events do not: on shared drives, in containers, and after the command is restarted. */
const ASK_EVERY_MS = 600;

const panel = document.querySelector('mini-games-panel');
const note = document.querySelector('#folder');

function say(text) {
  if (note.textContent !== text) note.textContent = text;
}

/** The URL of a file changes when it is saved, and the panel loads again when its `plugins` change. */
async function followFolder() {
  try {
    const response = await fetch('/plugins.json');
    if (!response.ok) throw new Error(await response.text());
    const { folder, urls } = await response.json();
    if (`${urls}` !== `${panel.plugins}`) {
      panel.plugins = urls;
      dispatchEvent(new CustomEvent('plugin-urls', { detail: urls }));
    }
    say(
      folder
        ? `Plugin files in ${folder}: ${urls.length}.`
        : 'No folder was named. Run npx mini-games-panel DIR to add the plugins in DIR.',
    );
  } catch (error) {
    const isSilent = error instanceof TypeError;
    say(isSilent ? 'The command is no longer running.' : `The plugins could not be listed: ${error.message}`);
  }
  setTimeout(followFolder, ASK_EVERY_MS);
}

function offerPluginsFirst() {
  const games = getGames().sort((first, second) => !first.plugin - !second.plugin);
  const ids = [...games.map(({ id }) => id), 'center'];
  if (`${ids}` !== `${panel.games}`) panel.games = ids;
}

let lostGame;

/** A save that breaks the game on show leads to the list, which says why. The save that mends it leads back. */
function followGame() {
  if (panel.game) lostGame = panel.game === 'center' || getGame(panel.game) ? undefined : panel.game;
  const game = getGame(lostGame ?? '') ? lostGame : '';
  if (!lostGame || game === panel.game) return;
  panel.game = game;
  // The keys go with the view.
  if (panel.open) panel.show();
}

panel.lang = navigator.language;
// The console has the stack that the panel leaves out.
panel.addEventListener('mg-error', ({ detail }) => console.error(detail.error));
await followFolder();

panel.open = true;
panel.addController({
  hostUpdated() {
    offerPluginsFirst();
    followGame();
  },
});
await panel.show();
