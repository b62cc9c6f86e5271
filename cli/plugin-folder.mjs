import { createHash } from 'node:crypto';
import { readdir } from 'node:fs/promises';
import { convertPlugin, stampOf } from './convert.mjs';

/** Hidden files are editors' locks and backups. */
const PLUGIN_FILE = /^[^.].*\.[cm]?js$/is;

async function isFresh({ failed, stamps }) {
  const unchanged = await Promise.all(
    [...stamps].map(async ([path, stamp]) => stamp === (await stampOf(path))),
  );
  // A failure may be mended by a file that it never read, such as a missing import.
  return !failed && unchanged.every(Boolean);
}

/** The plugins of a folder as they are now. A file is converted again only when it, or one that it imports, changes. */
export class PluginFolder {
  #converted = new Map();

  constructor(path) {
    this.path = path;
  }

  /** A browser never imports one URL twice, so each has a version that changes with every save. */
  async urls() {
    const urlOf = async (file) => {
      const { code, stamps } = await this.#convert(file);
      const version = createHash('sha256').update(`${[...stamps.values()].sort()}${code}`);
      return `/plugins/${encodeURIComponent(file)}?v=${version.digest('hex').slice(0, 12)}`;
    };
    return Promise.all((await this.#files()).map(urlOf));
  }

  /** Nothing for a name that is not one of the folder's plugins. */
  async code(file) {
    if ((await this.#files()).includes(file)) return (await this.#convert(file)).code;
  }

  async #files() {
    const entries = this.path ? await readdir(this.path, { withFileTypes: true }) : [];
    return entries
      .filter((entry) => !entry.isDirectory() && PLUGIN_FILE.test(entry.name))
      .map(({ name }) => name);
  }

  async #convert(file) {
    const known = this.#converted.get(file);
    if (known && (await isFresh(known))) return known;
    const converted = await convertPlugin(this.path, file);
    this.#converted.set(file, converted);
    return converted;
  }
}
