/** Tells the operator of a problem that no player caused. */
export type Report = (problem: unknown) => void;

const QUIET_MS = 60_000;
const MOST_A_MINUTE = 100;

/** The server's own mistake, as against a database that is away. */
export const isBug = (problem: unknown): problem is Error =>
  [TypeError, RangeError, ReferenceError, SyntaxError].some((kind) => problem instanceof kind);

/** Prints each problem at most once a minute, and none of its fields, in which a driver may quote a row. */
export function createReport(log: (line: string) => void): Report {
  const said = new Set<string>();
  let since = 0;
  return (problem) => {
    if (Date.now() - since > QUIET_MS) {
      since = Date.now();
      said.clear();
    }
    const line = `${isBug(problem) ? problem.stack : problem}`;
    if (said.has(line) || said.size >= MOST_A_MINUTE) return;
    said.add(line);
    log(`mini-games-server: ${line}`);
  };
}
