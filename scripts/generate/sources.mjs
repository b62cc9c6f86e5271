import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, normalize } from 'node:path';
import { catalogFiles, readCards } from './catalog.mjs';
import { readLocales, textFiles } from './texts.mjs';

const FOLDERS = ['generated', 'components/tags'];
const HEADER = '// Generated from locales/ and the cards of the games.\n';

/** Leaves a file that is already right, since a build or a test may be reading it. */
export function write(files, folder = '.') {
  for (const [name, text] of Object.entries(files)) {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    if (!existsSync(path) || readFileSync(path, 'utf8') !== text) writeFileSync(path, text);
  }
}

/** Writes the modules that follow from the locales and the cards. They are not committed. */
export function generateSources() {
  const cards = readCards();
  const locales = readLocales();
  const modules = Object.entries({ ...catalogFiles(cards, locales.en), ...textFiles(locales, cards) });
  const files = Object.fromEntries(modules.map(([path, text]) => [normalize(path), HEADER + text]));
  write(files);
  for (const folder of FOLDERS) {
    for (const path of readdirSync(folder, { recursive: true }).map((name) => join(folder, name))) {
      if (path.endsWith('.ts') && !files[path]) rmSync(path);
    }
  }
}
