// What the readers of replays and of the Game Center's files are both built from.
import * as v from 'valibot';

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** The length is checked first, so that a huge list is refused without being read. */
export const list = <Item extends v.GenericSchema>(item: Item, max: number, min = 0, tooLong?: string) =>
  v.pipe(
    v.custom<unknown[]>(Array.isArray, 'expected a list'),
    v.minLength(min),
    v.maxLength(max, tooLong),
    v.array(item),
  );

/** The first field that is wrong, and what is wrong with it. `within` is the path of the part that was checked. */
export const faultOf = ([issue]: v.BaseIssue<unknown>[], within?: string) => ({
  path: [within, v.getDotPath(issue)].filter(Boolean).join('.'),
  fault: issue.input === undefined ? 'is missing' : issue.message,
});
