// Splits locales/<tag>.json into parts, so that a game loads only its own texts, and only in the page's language.
//   generated/texts/<part>.ts          English
//   generated/texts/<game>.<folder>.ts the English of a mode, which comes with its code; its translations are with the game's
//   generated/errors/<part>.ts         the English of errors, for code that throws them where there is no page
//   generated/translations/<part>.ts   for each other language, a function that fetches the part
//   generated/text-keys.ts             the type of a key
import { readdirSync, readFileSync } from 'node:fs';

/** Shown before anything has been fetched, or when nothing can be, so they come with the entry in every language. */
const EARLY_KEYS = ['games', 'loadFailed', 'retry'];

/** The panel's list needs these and the games' titles, but none of the frame's texts. */
const LIST_KEYS = ['chooseGame', 'collapse', 'resize', 'continue', 'cardBest'];

/** The list needs these as much as the frame and the Center do. */
const SHARED_KEYS = ['dismiss'];

/** The Center's viewer of replays is also that of `<mg-holdem>`, and a registered text serves both. */
const REPLAY_KEYS = ['center.hand', 'center.previousStep', 'center.nextStep', 'center.badHand'];

/** Each loads only where it is used, and its keys keep their prefix. */
const FEATURES = ['challenge', 'contest', 'home', 'leaderboard', 'online', 'room'];

/** The statistics and the leaderboard name every game's levels without loading the game. */
const LEVEL_KEY = /(^|\.)difficulty\.\w+$/;

/** By tag. Editors on Windows may begin a file with a byte-order mark, which `trim` takes off. */
export const readLocales = () =>
  Object.fromEntries(
    readdirSync('locales')
      .filter((name) => name.endsWith('.json'))
      .map((name) => [name.slice(0, -'.json'.length), readLocale(`locales/${name}`)]),
  );

function readLocale(path) {
  try {
    return JSON.parse(readFileSync(path, 'utf8').trim());
  } catch (cause) {
    throw new Error(`${path} is not JSON: ${cause.message}`, { cause });
  }
}

/** The parts that a key belongs to, each with the key's name there. */
function placesOf(key, scopes) {
  const [, prefix, rest] = /^([^.]+)\.(.+)/.exec(key) ?? [];
  if (EARLY_KEYS.includes(key)) return { early: key };
  if (prefix === 'page') return {};
  if (prefix === 'wait') return { cards: key };
  if (LIST_KEYS.includes(key)) return { cards: key };
  if (SHARED_KEYS.includes(key)) return { cards: key, common: key };
  if (REPLAY_KEYS.includes(key))
    return { holdem: key, ...(key.endsWith('Step') && { gomoku: key, othello: key }) };
  if (rest === 'aliases') return { home: key };
  if (prefix === 'difficulty') return { common: key, home: key };
  if (prefix === 'regular') return { regulars: key, holdem: key, center: key };
  if (prefix === 'review') return { gomoku: key, othello: key };
  if (prefix === 'pace') return { challenge: key, leaderboard: key };
  if (prefix === 'online') return { online: key, contest: key, leaderboard: key, room: key };
  if (key === 'contest.percentile') return { contest: key, leaderboard: key };
  if (FEATURES.includes(prefix)) return { [prefix]: key };
  if (prefix === 'mode') return { common: key, cards: key };
  if (scopes.includes(prefix) && rest.startsWith('mode.')) return { [prefix]: rest, cards: key };
  if (!scopes.includes(prefix)) return { common: key };
  return { ...(rest !== 'about' && { [prefix]: rest }), ...(/^(title|about)$/.test(rest) && { cards: key }) };
}

function split(texts, scopes) {
  const parts = Object.fromEntries(
    ['early', 'common', 'cards', 'regulars', ...FEATURES, ...scopes].map((part) => [part, {}]),
  );
  for (const [key, text] of Object.entries(texts)) {
    for (const [part, name] of Object.entries(placesOf(key, scopes))) parts[part][name] = text;
    if (LEVEL_KEY.test(key)) parts.stats[key] = parts.leaderboard[key] = text;
  }
  return parts;
}

const moduleOf = (value) => `export default ${JSON.stringify(value, null, 2)};\n`;

const pick = (texts, isWanted) => Object.fromEntries(Object.entries(texts).filter(([key]) => isWanted(key)));

const isError = (key) => /^(\w+\.)?(error|refusal)\./.test(key);

/** The other common errors are in the entry, which has no need of those of loading a plugin, or of playing one. */
const errorsOf = (kind) => (key) => key.startsWith(`error.${kind}.`);
const isOfPlugins = (key) => /^error\.(plugin|play)\./.test(key);

/** For a key that begins with a game, and then one of its modes or their folder: that folder's part. */
function modePartOf(key, cards) {
  const [id, name, rest] = key.split('.');
  const modes = Object.entries(cards.find((card) => card.id === id)?.modes ?? {});
  const [, folder] = (rest && modes.find((names) => names.includes(name))) || [];
  return folder && `${id}.${folder}`;
}

function modeFiles(english, cards) {
  const parts = {};
  for (const [key, text] of Object.entries(english)) {
    const part = modePartOf(key, cards);
    if (part) (parts[`generated/texts/${part}.ts`] ??= {})[key.replace(/^.+?\./, '')] = text;
  }
  return Object.fromEntries(Object.entries(parts).map(([path, texts]) => [path, moduleOf({ texts })]));
}

const scopesOf = (cards) => [...cards.map(({ id }) => id), 'dsh', 'center', 'stats'];

/** By tag and then by part. */
export const splitTranslations = (locales, cards) =>
  Object.fromEntries(
    Object.entries(locales).flatMap(([tag, texts]) =>
      tag === 'en' ? [] : [[tag, split(texts, scopesOf(cards))]],
    ),
  );

/** What the file of a single game, whichever it is, can show of a language. */
export function embeddedTexts(texts, cards) {
  const parts = ['early', 'common', 'challenge', ...cards.map(({ id }) => id)];
  return pick(texts, (key) => parts.some((part) => part in placesOf(key, scopesOf(cards))));
}

/** Its type is stated, so that no declaration refers to the translations themselves. */
function loadersModule(tags, part) {
  const loaders = tags.map((tag) => `  '${tag}': () => import('./${tag}/${part}.js'),\n`);
  return `import type { TextBundle } from '../../src/core/registry.js';

const translations: TextBundle['translations'] = {\n${loaders.join('')}};

export default translations;
`;
}

export function textFiles(locales, cards) {
  const { en } = locales;
  const translated = Object.entries(splitTranslations(locales, cards));
  const { early, regulars, ...parts } = split(
    pick(en, (key) => !modePartOf(key, cards)),
    scopesOf(cards),
  );
  const keys = Object.keys(en).map((key) => `\n  | ${JSON.stringify(key)}`);
  const files = {
    ...modeFiles(en, cards),
    'generated/text-keys.ts': `/** A key of \`locales/en.json\`. */\nexport type TextKey =${keys.join('')};\n`,
    'generated/texts/regulars.ts': moduleOf(regulars),
    'generated/errors/plugins.ts': moduleOf(pick(en, errorsOf('plugin'))),
    'generated/errors/plugin-play.ts': moduleOf(pick(en, errorsOf('play'))),
    'generated/texts/early.ts': moduleOf(early),
    'generated/translations/early.ts': moduleOf(
      Object.fromEntries(translated.map(([tag, own]) => [tag, own.early])),
    ),
  };
  for (const [part, texts] of Object.entries(parts)) {
    files[`generated/texts/${part}.ts`] = moduleOf(pick(texts, (key) => !isError(key)));
    files[`generated/errors/${part}.ts`] = moduleOf(pick(texts, (key) => isError(key) && !isOfPlugins(key)));
    files[`generated/translations/${part}.ts`] = loadersModule(
      translated.map(([tag]) => tag),
      part,
    );
    for (const [tag, own] of translated)
      files[`generated/translations/${tag}/${part}.ts`] = moduleOf(own[part]);
  }
  return files;
}
