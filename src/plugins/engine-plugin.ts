import * as v from 'valibot';
import { engineGame } from '../runtime/engine-game.js';
import type { GameModule } from '../runtime/session.js';
import type { EngineGameDefinition } from './register.js';

const method = v.function('a function');
const text = v.string('text');
const number = v.number('a number');
const wholeNumber = v.pipe(number, v.integer('a whole number'));
const words = v.array(text, 'a list of words');
const someWords = v.pipe(words, v.nonEmpty('a list of at least one word'));
const named = (value: v.GenericSchema) => v.record(v.string(), value, 'an object');
const listOf = (item: v.GenericSchema) => v.optional(v.array(item, 'a list'));
const fields = (entries: v.ObjectEntries) => v.object(entries, 'an object');
const oneOf = (values: string[]) => v.picklist(values, `one of: ${values.join(', ')}`);
const optionalMethods = (names: string) =>
  Object.fromEntries(names.split(' ').map((name) => [name, v.optional(method)]));

const difficulty = oneOf(['easy', 'normal', 'hard', 'expert']);
const argumentRule = v.union([words, fields({ min: number, max: number })], 'a list of words or {min, max}');
const legend = listOf(
  v.tuple([v.union([text, words], 'text or a list of commands'), text], 'a pair of input and text'),
);

const DEFINITION = fields({
  icon: v.nullish(text),
  description: v.nullish(text),
  engine: fields({
    id: text,
    rulesVersion: wholeNumber,
    difficulties: v.pipe(v.array(difficulty, 'a list'), v.nonEmpty('a list of at least one difficulty')),
    defaultDifficulty: difficulty,
    choices: v.optional(named(someWords)),
    actions: v.record(
      v.pipe(text, v.notValues(['undo', 'hint'], 'given another name: that one is taken')),
      v.array(argumentRule, 'a list with a rule for each argument'),
      'an object',
    ),
    opponent: v.optional(fields({ version: v.optional(wholeNumber), isToMove: method, load: method })),
    init: method,
    apply: method,
    ...optionalMethods('tick isClockRunning progress readPuzzle isRanked'),
  }),
  controls: fields({
    keys: v.optional(named(words)),
    gamepad: v.optional(named(text)),
    lockedBy: v.optional(named(words)),
    pad: v.optional(
      fields({
        arrows: listOf(oneOf(['up', 'down', 'left', 'right'])),
        buttons: listOf(fields({ command: text, text })),
      }),
    ),
    settings: v.optional(named(fields({ min: number, max: number, step: number, initial: number }))),
    ...optionalMethods('press release reset pointer swipe stick beforeTick'),
  }),
  view: fields({ size: method, createScene: method }),
  grid: v.optional(fields({ shape: method, label: method, ...optionalMethods('select mark') })),
  legend,
  touchLegend: legend,
  texts: v.optional(named(text)),
  translations: v.optional(named(v.union([method, named(text)], 'texts, or a function that imports them'))),
  sounds: v.optional(named(text)),
  ...optionalMethods('createUi hud message summary announce prompt hint'),
});

function faultIn(definition: EngineGameDefinition): string | undefined {
  const [issue] = v.safeParse(DEFINITION, definition, { abortEarly: true }).issues ?? [];
  if (issue)
    return `"${v.getDotPath(issue)}" ${issue.input === undefined ? 'is missing' : `must be ${issue.message}`}`;
  const { difficulties, defaultDifficulty } = definition.engine;
  if (!difficulties.includes(defaultDifficulty))
    return `"engine.defaultDifficulty" must be one of: ${difficulties.join(', ')}`;
}

/** Checks someone else's engine game field by field, so that a slip is named here and not met in the middle of play. */
export function adapt(definition: EngineGameDefinition): GameModule {
  const fault = faultIn(definition);
  if (fault) throw new TypeError(`registerGame: ${fault}`);
  const { description, texts } = definition;
  return engineGame({ ...definition, texts: { ...(description && { goal: description }), ...texts } });
}
