const LISTS = ['attributes', 'members', 'events', 'cssParts', 'cssProperties'];

/** What reaches an element from the elements in its shadow root: events bubble out, and tokens are inherited. */
const PASSED_ON = {
  'mini-games-panel': {
    'mg-game': ({ events, cssParts, cssProperties }) => ({ events, cssParts, cssProperties }),
    'mg-game-center': ({ events, cssProperties }) => ({ events, cssProperties }),
  },
  'mg-leaderboard': { 'mg-game': ({ cssProperties }) => ({ cssProperties }) },
  'mg-stats': { 'mg-game': ({ cssProperties }) => ({ cssProperties }) },
  'mg-game-center': {
    'mg-game': ({ events, cssProperties }) => ({ events, cssProperties }),
  },
};

// Of a reactive property marked @internal, the analyzer leaves a field without a type.
const isPublic = ({ name, kind, type, privacy = 'public', static: isStatic }) =>
  !name.startsWith('#') && !isStatic && privacy === 'public' && (kind !== 'field' || type);

/** Leaves out what says nothing to a user, such as the base classes, which are not exported. */
function tidy({ type, ...item }) {
  for (const key of ['privacy', 'inheritedFrom', ...(item.kind ? [] : ['attribute'])]) delete item[key];
  // A method that a subclass declares again, to narrow its type, comes as a field.
  if (item.return) return { ...item, kind: 'method' };
  return { ...item, ...(type && { type: { text: type.text.replace(/ \| undefined$/, '') } }) };
}

function describe(element, elements) {
  const { name, tagName, description } = element;
  const inner = Object.entries(PASSED_ON[tagName] ?? {}).map(([tag, pick]) => pick(elements.get(tag)));
  const lists = LISTS.map((list) => [
    list,
    [element, ...inner]
      .flatMap((source) => source[list] ?? [])
      .filter(
        (item, index, all) => isPublic(item) && all.findIndex(({ name }) => name === item.name) === index,
      )
      .map(tidy),
  ]);
  const superclass = element.superclass.name === 'GameElement' && { name: 'GameElement' };
  return {
    kind: 'class',
    name,
    customElement: true,
    tagName,
    description,
    ...(superclass && { superclass }),
    ...Object.fromEntries(lists),
  };
}

/** One module for each tag, under the published path that defines it. */
function keepPublicSurface({ customElementsManifest: manifest }) {
  const found = manifest.modules
    .flatMap(({ path, declarations }) => declarations.map((element) => ({ path, element })))
    .filter(({ element }) => element.tagName)
    // A game may write its own class, but its tag is generated like any other.
    .map(({ path, element }) => ({ path: path.replace(/(\w+)\/element\.ts$/, 'tags/$1.ts'), element }))
    .sort((a, b) => (a.path < b.path ? -1 : 1));
  const elements = new Map(found.map(({ element }) => [element.tagName, element]));
  const modules = Object.create(null);
  for (const { path: source, element } of found) {
    const { name, tagName } = element;
    const path = `dist/lib/${source.includes('/tags/') ? source.replace(/ts$/, 'js') : 'components/index.js'}`;
    const module = (modules[path] ??= { kind: 'javascript-module', path, declarations: [], exports: [] });
    const declaration = { name, module: path };
    module.declarations.push(describe(element, elements));
    module.exports.push(
      { kind: 'js', name, declaration },
      { kind: 'custom-element-definition', name: tagName, declaration },
    );
  }
  manifest.modules = Object.values(modules);
}

export default {
  globs: [
    'components/tags/*.ts',
    'components/*/element.ts',
    'components/*/{game,panel,game-center,stats,leaderboard,themed,late}-element.ts',
  ],
  litelement: true,
  packagejson: false,
  plugins: [{ name: 'public-surface', packageLinkPhase: keepPublicSurface }],
};
