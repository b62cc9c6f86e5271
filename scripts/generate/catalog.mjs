// A game is a folder with a card.json. Its tag, its place in the catalog and its icon follow from that.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';

/** Hold'em is drawn with Lit rather than on a canvas, so its folder is among the components. */
const gameFolders = () => [...readdirSync('src/games').map((id) => `src/games/${id}`), 'components/holdem'];

/** In the order of the picker. A card without a `place` comes last. */
export const readCards = () =>
  gameFolders()
    .filter((folder) => existsSync(`${folder}/card.json`))
    .map((folder) => ({
      place: Number.MAX_SAFE_INTEGER,
      ...JSON.parse(readFileSync(`${folder}/card.json`, 'utf8')),
      id: basename(folder),
      folder,
    }))
    .sort((one, other) => one.place - other.place);

export const engineIdsOf = (cards) =>
  cards.filter(({ folder }) => existsSync(`${folder}/engine.ts`)).map(({ id }) => id);

/** A card's `modes` gives each mode's folder under `modes/`, which several may share. */
export const modeFoldersOf = ({ modes = {} }) => [...new Set(Object.values(modes))];

/** What `mini-games-panel/engines/<id>` gives. A page imports the game's own engine.ts, which knows no mode. */
function engineModule(card) {
  const from = `../../${card.folder}`;
  const folders = modeFoldersOf(card);
  if (!folders.length)
    return `export * from '${from}/engine.js';\nexport { default } from '${from}/engine.js';\n`;
  return `import type { Engine } from '../../src/core/engine.js';
import { withModes } from '../../src/core/modes.js';
import classic from '${from}/engine.js';
${folders.map((folder, index) => `import modes${index} from '${from}/modes/${folder}/engine.js';`).join('\n')}

export * from '${from}/engine.js';
export default withModes(classic, [${folders.map((_, index) => `modes${index}`).join(', ')}].flat() as Engine[]);
`;
}

const classNameOf = (id) =>
  `${/^\d/.test(id) ? 'Game' : ''}${id.replace(/(?:^|-)(.)/g, (_, first) => first.toUpperCase())}Element`;

function tagModule({ id, folder, summary, accent, modes }, english) {
  const name = classNameOf(id);
  const title = english[`${id}.title`];
  if (!title) throw new Error(`locales/en.json has no "${id}.title" for the game in ${folder}`);
  const element = existsSync(`${folder}/element.ts`)
    ? `import { ${name} } from '../../${folder}/element.js';

export { ${name} };`
    : `import { GameElement } from '../game/game-element.js';

/**
 * ${summary}
 * @tag mg-${id}
 */
export class ${name} extends GameElement {}`;
  const loaders = Object.entries(modes ?? {}).map(
    ([mode, home]) => `'${mode}': () => import('../../${folder}/modes/${home}/index.js')`,
  );
  return `import translations from '../../generated/translations/${id}.js';
import { defineBuiltIn } from '../game/game-tag.js';
${element}

defineBuiltIn(${name}, {
  id: '${id}',
  title: ${JSON.stringify(title)},
  accent: '${accent}',
  translations,
  load: () => import('../../${folder}/index.js'),${modes ? `\n  modes: { ${loaders.join(', ')} },` : ''}
});

declare global {
  interface HTMLElementTagNameMap {
    'mg-${id}': ${name};
  }
}
`;
}

export const catalogFiles = (cards, english) => ({
  ...Object.fromEntries(cards.map((card) => [`components/tags/${card.id}.ts`, tagModule(card, english)])),
  ...Object.fromEntries(
    cards
      .filter(({ id }) => engineIdsOf(cards).includes(id))
      .map((card) => [`generated/engines/${card.id}.ts`, engineModule(card)]),
  ),
  'components/tags/index.ts': cards.map(({ id }) => `export * from './${id}.js';\n`).join(''),
  'generated/engine-ids.ts': `export default ${JSON.stringify(engineIdsOf(cards))} as readonly string[];\n`,
  'generated/ranked-by-time.ts': `export default ${JSON.stringify(
    cards.flatMap(({ id, rankedByTime = [] }) => rankedByTime.map((mode) => ({ game: id, mode }))),
  )};\n`,
  'generated/groups.ts': `export default ${JSON.stringify(
    Object.fromEntries(cards.map(({ id, group }) => [id, group])),
    null,
    2,
  )};\n`,
  'generated/icons.ts': `export default ${JSON.stringify(
    Object.fromEntries(cards.map(({ id, icon }) => [id, icon])),
    null,
    2,
  )};\n`,
});
