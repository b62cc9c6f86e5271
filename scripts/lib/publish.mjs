// Rollup plugins that ready the output for the package.
import { readdirSync, readFileSync } from 'node:fs';
import { relative, resolve, sep } from 'node:path';

const isOwn = (source) => !source.includes('node_modules/');

/**
 * The package carries `src` and `components` once, and every source map points at them.
 * Only the code of other packages is repeated inside a map.
 */
export const leanMaps = (dist) => ({
  name: 'lean-maps',
  outputOptions: (options) => ({
    ...options,
    sourcemapPathTransform(source, mapPath) {
      const published = resolve('dist', relative(dist, mapPath), '..');
      return relative(published, resolve(mapPath, '..', source)).replaceAll(sep, '/');
    },
  }),
  generateBundle(_, bundle) {
    for (const file of Object.values(bundle).filter(({ fileName }) => fileName.endsWith('.map'))) {
      const map = JSON.parse(file.source);
      map.sourcesContent = map.sources.map((source, index) =>
        isOwn(source) ? null : map.sourcesContent[index],
      );
      file.source = JSON.stringify(map);
    }
  },
});

/** Minifying drops the notices of bundled packages, so they go into one file. `more` names packages bundled elsewhere. */
export const licences = (...more) => ({
  name: 'licences',
  generateBundle() {
    const bundled = [...this.getModuleIds()].flatMap(
      (id) => id.replaceAll(sep, '/').match(/.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? [],
    );
    const folders = new Set([...bundled, ...more.map((name) => `node_modules/${name}`)]);
    const notices = [...folders].map((folder) => {
      const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
      const file = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
      return `${name} ${version}\n\n${file ? readFileSync(`${folder}/${file}`, 'utf8').trim() : license}\n`;
    });
    this.emitFile({ type: 'asset', fileName: 'licenses.txt', source: notices.sort().join('\n---\n\n') });
  },
});
