import { spawnSync } from 'node:child_process';

/** Runs a command with its output shown, and returns whether it succeeded. */
export const run = (command, args = [], options = {}) =>
  // On Windows npm and npx are batch files, which need a shell.
  spawnSync(command, args, { stdio: 'inherit', shell: process.platform === 'win32', ...options }).status ===
  0;

export function runOrExit(command, args, options) {
  if (!run(command, args, options)) process.exit(1);
}
