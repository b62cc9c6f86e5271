// Each function asks for all that one screen needs, side by side, so that no file waits for another to name it.
// It returns the screen's own module. Whatever else fails is asked for again, and reported, by that screen.
import challenge from '../../generated/translations/challenge.js';
import common from '../../generated/translations/common.js';
import contest from '../../generated/translations/contest.js';
import room from '../../generated/translations/room.js';
import type { GameEntry, TextBundle } from '../../src/core/registry.js';
import { fetchTexts, languageOf } from '../../src/runtime/language.js';
import type { MakeAddOn } from '../game/add-on.js';

/** Stands for the Game Center where the id of a game is expected. */
export const CENTER = 'center';

export const ahead = (...loading: unknown[]): void => void Promise.allSettled(loading);

export function fetchTranslations(element: Element, ...parts: TextBundle['translations'][]): void {
  const bundles = [common, ...parts].map((translations) => ({ translations }));
  ahead(fetchTexts(languageOf(element), bundles));
}

/** For a screen that is sure to connect. Any other fetches the server's client when the player asks to play online. */
export const fetchClient = (): void => ahead(import('../../src/online/connection.js'));

/** The attributes by which a page asks for add-ons. */
export interface OptIns {
  readonly challenges?: boolean;
  readonly server?: string;
  readonly contest?: boolean;
}

interface AddOnEntry extends Pick<TextBundle, 'translations'> {
  isWanted(element: OptIns): unknown;
  load(): Promise<{ default: MakeAddOn }>;
}

/** Each sets the round up, and amends a screen, after those before it. */
const ADD_ONS: AddOnEntry[] = [
  {
    isWanted: ({ challenges, contest }) => challenges && !contest,
    translations: challenge,
    load: () => import('../challenge/add-on.js'),
  },
  {
    isWanted: ({ server, contest }) => contest && server?.trim(),
    translations: contest,
    load() {
      fetchClient();
      return import('../contest/add-on.js');
    },
  },
  {
    isWanted: ({ server, contest }) => !contest && server?.trim(),
    translations: room,
    load: () => import('../online/add-on.js'),
  },
];

export function fetchAddOns(element: Element & OptIns) {
  const wanted = ADD_ONS.filter((addOn) => addOn.isWanted(element));
  fetchTranslations(element, ...wanted.map((addOn) => addOn.translations));
  return Promise.all(wanted.map((addOn) => addOn.load()));
}

export function fetchFrame(element: Element & { options?: unknown }, game?: GameEntry) {
  const [, mode] = /mode\W+([\w-]+)/.exec(JSON.stringify([element.options]).toLowerCase()) ?? [];
  const [, loadMode] = Object.entries(game?.modes ?? {}).find(([name]) => name === mode) ?? [];
  ahead(game?.load(), loadMode?.(), fetchAddOns(element));
  fetchTranslations(element, game?.translations);
  return import('../game/game-host.js');
}
