import type { Task } from '../core/task.js';

/** `JSON.stringify` as a task, for an object whose bulk is in lists. It appends, since a join would copy it all. */
export function* stringifyInSteps(fields: object): Task<string> {
  let members = '';
  for (const [key, value] of Object.entries(fields)) {
    let items = '';
    for (const item of Array.isArray(value) ? value : []) {
      items += (items && ',') + JSON.stringify(item);
      yield;
    }
    const text = items ? `[${items}]` : JSON.stringify(value);
    if (text) members += `${members && ','}${JSON.stringify(key)}:${text}`;
  }
  return `{${members}}`;
}
