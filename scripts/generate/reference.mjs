import { oneLine, valuesOf } from './manifest.mjs';
import { componentName, eventProp } from './react.mjs';

const code = (text) => (text ? `\`${text}\`` : '');
const typeOf = (item) => (valuesOf(item).length ? valuesOf(item).map(code).join(', ') : code(item.type.text));

function table(headings, rows) {
  if (!rows.length) return [];
  const line = (cells) => `| ${cells.map((cell) => oneLine(cell).replaceAll('|', '\\|')).join(' | ')} |`;
  return [[headings, headings.map(() => '---'), ...rows].map(line).join('\n')];
}

function signature({ name, parameters = [], return: result }) {
  const list = parameters.map(({ name, optional, type }) => `${name}${optional ? '?' : ''}: ${type.text}`);
  return `${name}(${list.join(', ')}): ${result.type.text}`;
}

function tables({ attributes, members, events, cssParts, cssProperties }) {
  const named = (items) => items.map(({ name, description }) => [code(name), description]);
  const properties = members.filter(({ kind, attribute }) => kind === 'field' && !attribute);
  const methods = members.filter(({ kind }) => kind === 'method');
  return [
    table(
      ['Attribute', 'Property', 'Values', 'Meaning'],
      attributes.map((item) => [
        code(item.name),
        code(item.fieldName ?? item.name),
        typeOf(item),
        item.description,
      ]),
    ),
    table(
      ['Property', 'Type', 'Meaning'],
      properties.map((item) => [
        code(item.name) + (item.readonly ? ' (read-only)' : ''),
        typeOf(item),
        item.description,
      ]),
    ),
    table(
      ['Method', 'Effect'],
      methods.map((method) => [code(signature(method)), method.description]),
    ),
    table(
      ['Event', 'React prop', 'Type', 'When'],
      events.map((event) => [code(event.name), code(eventProp(event)), typeOf(event), event.description]),
    ),
    table(['Part', 'What it is'], named(cssParts)),
    table(['CSS property', 'Sets'], named(cssProperties)),
  ].flat();
}

/** The element, less the events, parts and tokens that it has in common with `base`. A game's tag also shares the rest. */
function ownSurface(element, base) {
  const lists = [
    'events',
    'cssParts',
    'cssProperties',
    ...(element.superclass ? ['attributes', 'members'] : []),
  ];
  const isOwn = (list) => (item) =>
    !base[list].some((other) => JSON.stringify(other) === JSON.stringify(item));
  return {
    ...element,
    ...Object.fromEntries(lists.map((list) => [list, element[list].filter(isOwn(list))])),
  };
}

function section(element, base) {
  const own = element === base ? element : ownSurface(element, base);
  const shared = Object.entries({ events: 'events', cssParts: 'parts', cssProperties: 'CSS properties' })
    .filter(([list]) => own[list].length < element[list].length)
    .map(([, name]) => name);
  const list = new Intl.ListFormat('en-GB').format(shared);
  return [
    `## \`<${element.tagName}>\``,
    `${oneLine(element.description)} Class ${code(element.name)}; in React, ${code(componentName(element))}.`,
    ...(shared.length ? [`Besides what follows, it has the ${list} of \`<mg-game>\`.`] : []),
    ...tables(own),
  ];
}

export async function reference(elements) {
  const base = elements.find(({ tagName }) => tagName === 'mg-game');
  const games = elements.filter(({ superclass }) => superclass);
  const others = elements.filter((element) => !games.includes(element) && element !== base).reverse();
  const text = [
    '<!-- Generated from custom-elements.json by `npm run generate`. Edit the JSDoc of the elements instead. -->',
    '# Element reference',
    'Boolean attributes are off by default. Every event bubbles and crosses shadow roots.',
    ...[base, ...others].flatMap((element) => section(element, base)),
    '## A tag for each game',
    'Each has everything that `<mg-game>` has. `mini-games-panel/games/<id>` defines `<mg-id>` alone.',
    ...table(
      ['Tag', 'Class', 'React', 'Game'],
      games.map((game) => [
        code(`<${game.tagName}>`),
        code(game.name),
        code(componentName(game)),
        game.description,
      ]),
    ),
    ...games.flatMap((game) =>
      tables(ownSurface(game, base)).length ? section(game, base).toSpliced(1, 1) : [],
    ),
  ].join('\n\n');
  const prettier = await import('prettier');
  return prettier.format(text, { ...(await prettier.resolveConfig('docs/api.md')), parser: 'markdown' });
}
