// The bundler puts these in the place of Node's globals, inside the plugin alone.
import process from './process.mjs';

export { process, process as 'globalThis.process', process as 'global.process' };
