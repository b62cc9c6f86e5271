// A site's own rules may never return. Only `node:vm` can stop code without ending its thread, and all else on it.
import { createContext, Script } from 'node:vm';

const call = new Script('work()');
const context = createContext();

/** Throws if the work goes on for longer. Each call starts a timer thread, so give it more than a trifle. */
export function watched<T>(seconds: number, work: () => T): T {
  context.work = work;
  try {
    return call.runInContext(context, { timeout: Math.ceil(1000 * seconds), displayErrors: false });
  } catch (error) {
    if (Object(error).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new RangeError(`its rules did not return within ${seconds} s`, { cause: error });
  }
}
