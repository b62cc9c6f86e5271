import { resolve } from 'node:path';

export default ['one-game', 'everything'].map((name) => ({
  mode: 'production',
  entry: [`./${name}/main.js`, `./${name}/index.html`],
  module: { rules: [{ test: /\.html$/, type: 'asset/resource', generator: { filename: '[base]' } }] },
  output: { path: resolve(`dist/webpack/${name}`), clean: true },
}));
