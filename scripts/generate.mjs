// Everything that follows from the locales, the games' cards and the elements' JSDoc.
//   --sources  writes only generated/ and components/tags/, as every other form does first
//   (no flag)  rewrites custom-elements.json and docs/api.md, which are committed
//   --check    fails if either is out of date
//   --dist     writes the React components, the JSX and Vue types and the editor data; the build runs this
import { existsSync, readFileSync } from 'node:fs';
import { editorFiles } from './generate/editor.mjs';
import { analyse, elementsOf, formatManifest } from './generate/manifest.mjs';
import { reactFiles } from './generate/react.mjs';
import { reference } from './generate/reference.mjs';
import { generateSources, write } from './generate/sources.mjs';
import { vueFiles } from './generate/vue.mjs';

const MANIFEST = 'custom-elements.json';

async function committedFiles() {
  const manifest = await analyse();
  return { [MANIFEST]: formatManifest(manifest), 'docs/api.md': await reference(elementsOf(manifest)) };
}

generateSources();
if (process.argv.includes('--dist')) {
  const elements = elementsOf(JSON.parse(readFileSync(MANIFEST, 'utf8')));
  write(
    { ...reactFiles(elements), ...vueFiles(elements), ...editorFiles(elements) },
    process.env.DIST ?? 'dist',
  );
} else if (process.argv.includes('--check')) {
  for (const [path, text] of Object.entries(await committedFiles())) {
    if (existsSync(path) && readFileSync(path, 'utf8') === text) continue;
    console.error(`${path} is out of date. Run: npm run generate`);
    process.exitCode = 1;
  }
} else if (!process.argv.includes('--sources')) write(await committedFiles());
