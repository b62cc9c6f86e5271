import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { buildSync } from 'esbuild';

/** Writes the DSH plugin: a package of its own, with a copy of the script-tag build. */
export function writeDshPlugin(dist) {
  const folder = `${dist}/dsh`;
  buildSync({
    entryPoints: ['src/hosts/dsh/client.ts'],
    bundle: true,
    target: 'es2022',
    outdir: folder,
    external: ['/mini-games-panel/*'],
  });
  for (const name of ['index.js', 'cordis.patch.yml']) cpSync(`src/hosts/dsh/${name}`, `${folder}/${name}`);
  cpSync('LICENSE', `${folder}/LICENSE`);
  cpSync(`${dist}/licenses.txt`, `${folder}/licenses.txt`);

  mkdirSync(`${folder}/browser/chunks`, { recursive: true });
  const chunks = readdirSync(`${dist}/chunks`).filter((name) => name.endsWith('.js'));
  for (const path of ['mini-games.js', ...chunks.map((name) => `chunks/${name}`)]) {
    const script = readFileSync(`${dist}/${path}`, 'utf8');
    writeFileSync(`${folder}/browser/${path}`, script.replace(/^\/\/# sourceMappingURL=.*\n?/m, ''));
  }

  const { version, license } = JSON.parse(readFileSync('package.json', 'utf8'));
  const manifest = {
    name: 'dsh-mini-games-panel',
    version,
    description: 'A panel of small games at the edge of the DSH web interface.',
    license,
    type: 'module',
    // DSH finds the client script by way of ./package.json, and says nothing when that is not exported.
    exports: { '.': './index.js', './client': './client.js', './package.json': './package.json' },
    dsh: { bundle: { patch: './cordis.patch.yml' }, client: { platform: 'web' } },
  };
  writeFileSync(`${folder}/package.json`, `${JSON.stringify(manifest, null, 2)}\n`);
}
