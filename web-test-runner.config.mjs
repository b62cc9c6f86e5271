import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner-chrome';
import { launchOptions } from './scripts/lib/chrome.mjs';

export default {
  files: 'test/browser/**/*.test.ts',
  hostname: '127.0.0.1',
  nodeResolve: { exportConditions: ['production'] },
  // A tab in the background gets no animation frames.
  concurrency: 1,
  browsers: [chromeLauncher({ launchOptions: launchOptions() })],
  plugins: [esbuildPlugin({ ts: true, target: 'es2022' })],
  testFramework: { config: { timeout: 30_000 } },
  testsFinishTimeout: 600_000,
};
