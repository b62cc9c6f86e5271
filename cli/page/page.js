import { getGames } from '/dist/mini-games.js';

const panel = document.querySelector('mini-games-panel');
const note = document.querySelector('#folder');

/** The URL of a file changes with its code, and the panel loads again when its `plugins` change. */
async function listPlugins() {
  try {
    const response = await fetch('/plugins.json');
    if (!response.ok) throw new Error(await response.text());
    const { folder, urls } = await response.json();
    panel.plugins = urls;
    note.textContent = folder
      ? `Plugin files in ${folder}: ${urls.length}.`
      : 'No folder was named. Run npx mini-games-panel DIR to add the plugins in DIR.';
  } catch (error) {
    note.textContent = `The plugins could not be listed: ${error.message}`;
  }
}

function offerPluginsFirst() {
  const games = getGames().sort((first, second) => !first.plugin - !second.plugin);
  const ids = [...games.map(({ id }) => id), 'center'];
  if (`${ids}` !== `${panel.games}`) panel.games = ids;
}

panel.lang = navigator.language;
// The console has the stack that the panel leaves out.
panel.addEventListener('mg-error', ({ detail }) => console.error(detail.error));
await listPlugins();

let wasOnList = true;
panel.open = true;
panel.addController({
  hostUpdated() {
    const isOnList = panel.open && !panel.game;
    if (isOnList && !wasOnList) listPlugins();
    wasOnList = isOnList;
    offerPluginsFirst();
  },
});
await panel.show();
