export async function analyse() {
  const { cli } = await import('@custom-elements-manifest/analyzer/cli.js');
  return cli({ argv: ['analyze', '--quiet'], noWrite: true });
}

/** JSON with one line for each attribute, member or event, so that a change to one is a short diff. */
export function formatManifest(manifest) {
  const format = (value, indent) => {
    const isList = Array.isArray(value);
    if (!(isList ? value.length : value?.modules || value?.declarations || value?.tagName))
      return JSON.stringify(value);
    const inner = `${indent}  `;
    const lines = Object.entries(value).map(
      ([key, item]) => `${inner}${isList ? '' : `"${key}": `}${format(item, inner)}`,
    );
    return `${isList ? '[' : '{'}\n${lines.join(',\n')}\n${indent}${isList ? ']' : '}'}`;
  };
  return `${format(manifest, '')}\n`;
}

/** The manifest's elements. `module` is the path that defines one, from `dist/lib` and `dist/types` alike. */
export const elementsOf = (manifest) =>
  manifest.modules.flatMap(({ path, declarations }) =>
    declarations.map((element) => ({
      ...element,
      module: path.replace('dist/lib/', ''),
      settings: element.members.filter(({ kind, readonly }) => kind === 'field' && !readonly),
    })),
  );

/** The words that an attribute of a type such as `'left' | 'right'` takes. */
export const valuesOf = ({ type }) => [...type.text.matchAll(/'([^']*)'/g)].map(([, value]) => value);

export const oneLine = (text = '') => text.replace(/\s+/g, ' ');
