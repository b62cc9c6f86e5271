// The difference between two JSON values. A changed list or object is an object of its changed entries, with the
// `length` of a list that has shrunk. Anything else that changes is given whole: bare if it is plain, or in a list of one.
type Tree = Record<string, unknown>;

const isTree = (value: unknown): value is Tree => typeof value === 'object' && value !== null;

const isAlike = (before: Tree, after: Tree) =>
  Array.isArray(before)
    ? Array.isArray(after)
    : !Array.isArray(after) && Object.keys(before).every((key) => after[key] !== undefined);

/** Undefined if nothing has changed. */
export function changesOf(before: unknown, after: unknown): unknown {
  if (before === after) return;
  if (!isTree(after)) return after;
  if (!isTree(before) || !isAlike(before, after)) return [after];
  let changes: Tree | undefined;
  for (const key in after) {
    const change = changesOf(before[key], after[key]);
    if (change !== undefined) (changes ??= {})[key] = change;
  }
  const hasShrunk = Array.isArray(before) && Array.isArray(after) && after.length < before.length;
  return hasShrunk ? { ...changes, length: after.length } : changes;
}

/** Leaves `before` as it is, and shares with it what has not changed. */
export function withChanges(before: unknown, changes: unknown): unknown {
  if (changes === undefined) return before;
  if (Array.isArray(changes)) return changes[0];
  if (!isTree(changes) || !isTree(before)) return changes;
  const changed = Object.entries(changes).map(([key, change]) => [key, withChanges(before[key], change)]);
  return Object.assign(Array.isArray(before) ? [...before] : { ...before }, Object.fromEntries(changed));
}
