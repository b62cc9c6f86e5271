// How the translations reach each build. The sources name every part in every language, which is what an
// application's bundler needs, and what mini-games.all.js inlines. The other builds replace those tables.
import { createHash } from 'node:crypto';
import { relative, resolve, sep } from 'node:path';
import { buildSync } from 'esbuild';
import { embeddedTexts, readLocales, splitTranslations } from '../generate/texts.mjs';

const pathOf = (id) => relative('.', id).replaceAll(sep, '/');

const partOf = (id) => /^generated\/translations\/([\w-]+)\.ts$/.exec(pathOf(id))?.[1];

const fetchedPartOf = (id) => (partOf(id) === 'early' ? undefined : partOf(id));

const unmapped = (code) => ({ code, map: { mappings: '' } });

/** For the script tag: the entry computes a part's address, and so does not grow with the languages. */
export function fetchedTranslations(cards) {
  const translations = splitTranslations(readLocales(), cards);
  const hash = createHash('sha256').update(JSON.stringify(translations)).digest('hex').slice(0, 8);
  const addressOf = (tag, part) => `chunks/${hash}.${tag}.${part}.js`;
  const loaders = resolve('generated/loaders-of.js');
  return {
    name: 'fetched-translations',
    resolveId: (source) => (source === loaders ? loaders : null),
    load(id) {
      if (id === loaders)
        return unmapped(`import early from './translations/early.js';
          export default (part) => Object.fromEntries(
            Object.keys(early).map((tag) => [tag, () => import(\`./${addressOf('${tag}', '${part}')}\`)]));`);
      const part = fetchedPartOf(id);
      const code = `import loadersOf from ${JSON.stringify(loaders)}; export default loadersOf('${part}');`;
      return part ? unmapped(code) : null;
    },
    generateBundle() {
      const used = [...this.getModuleIds()].flatMap((id) => fetchedPartOf(id) ?? []);
      for (const [tag, parts] of Object.entries(translations))
        for (const part of used) {
          const source = `export default${JSON.stringify(parts[part])}`;
          this.emitFile({ type: 'asset', fileName: addressOf(tag, part), source });
        }
    },
  };
}

/** For the file of a single game, beside which a page puts the script of its language. */
export const englishOnly = () => ({
  name: 'english-only',
  load: (id) => (partOf(id) ? 'export default {};' : null),
});

/** Texts are data: a map of them would double their size and lead nowhere. */
export const unmappedTranslations = () => {
  const isText = (path) => /(^|\/)generated\/translations\//.test(path);
  return {
    name: 'unmapped-translations',
    transform: (code, id) => (isText(pathOf(id)) ? unmapped(code) : null),
    generateBundle(_, bundle) {
      for (const [name, file] of Object.entries(bundle).filter(([name]) => isText(name)))
        if (name.endsWith('.map')) delete bundle[name];
        else file.code = file.code.replace(/^\/\/# sourceMappingURL=.*\n?/m, '');
    },
  };
};

/** Writes `languages/<tag>.js`, which runs as a module or as a classic script, before a game's file or after it. */
export function writeLanguageScripts(dist, cards) {
  for (const [tag, texts] of Object.entries(readLocales()).filter(([tag]) => tag !== 'en'))
    buildSync({
      stdin: {
        contents: `import { registerLanguage } from './src/runtime/language.js';
          registerLanguage('${tag}', ${JSON.stringify(embeddedTexts(texts, cards))});`,
        resolveDir: '.',
      },
      bundle: true,
      minify: true,
      target: 'es2022',
      outfile: `${dist}/languages/${tag}.js`,
    });
}
