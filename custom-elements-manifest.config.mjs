export default {
  globs: ['components/tags/*.ts', 'components/*/{game,panel,game-center,themed,late}-element.ts'],
  outdir: process.env.MANIFEST_DIR ?? '.',
  litelement: true,
  packagejson: false,
  plugins: [
    {
      name: 'public-surface',
      packageLinkPhase({ customElementsManifest: manifest }) {
        manifest.modules.sort((a, b) => (a.path < b.path ? -1 : 1));
        for (const declaration of manifest.modules.flatMap((module) => module.declarations)) {
          declaration.members = declaration.members?.filter(
            ({ name, privacy, static: isStatic }) =>
              !name.startsWith('#') && !isStatic && privacy !== 'protected',
          );
        }
      },
    },
  ],
};
