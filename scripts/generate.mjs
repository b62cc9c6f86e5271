// Everything that follows from the elements' JSDoc, by way of custom-elements.json.
//   (no flag)  rewrites custom-elements.json and docs/api.md, which are committed
//   --check    fails if either is out of date
//   --dist     writes the React components, the JSX and Vue types and the editor data; the build runs this
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { editorFiles } from './generate/editor.mjs';
import { analyse, elementsOf, formatManifest } from './generate/manifest.mjs';
import { reactFiles } from './generate/react.mjs';
import { reference } from './generate/reference.mjs';
import { vueFiles } from './generate/vue.mjs';

const MANIFEST = 'custom-elements.json';

function write(files, folder) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(`${folder}/${path}`), { recursive: true });
    writeFileSync(`${folder}/${path}`, text);
  }
}

async function committedFiles() {
  const manifest = await analyse();
  return { [MANIFEST]: formatManifest(manifest), 'docs/api.md': await reference(elementsOf(manifest)) };
}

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
} else write(await committedFiles(), '.');
