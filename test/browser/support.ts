import { fixture, waitUntil } from '@open-wc/testing';
import { clearData, type GameElement } from '../../components/index.js';

export const until = (condition: () => unknown) => waitUntil(condition, `${condition}`, { timeout: 20_000 });

export const inside = (element: Element, selector: string) =>
  element.shadowRoot!.querySelector<HTMLElement>(selector);

export const textOf = (element: Element) => element.shadowRoot!.textContent!;

export const buttonOf = (element: Element, text: string) =>
  [...element.shadowRoot!.querySelectorAll('button')].find(
    (button) => button.textContent.trim() === text || button.ariaLabel === text,
  );

let keys = 0;

/** A loaded game with storage of its own, since a removed game saves as it leaves. */
export async function loadedGame(tag: string, attributes = ''): Promise<GameElement> {
  const key = `test-${keys++}`;
  clearData(key);
  const game = await fixture<GameElement>(`<${tag} ${attributes} storage-key="${key}"></${tag}>`);
  await until(() => game.status !== 'loading');
  await game.updateComplete;
  return game;
}

/** The events that reach an element from now on, without their `mg-`. */
export function listen(element: Element) {
  const events: { type: string; [field: string]: unknown }[] = [];
  for (const type of [
    'ready',
    'start',
    'pause',
    'resume',
    'score',
    'end',
    'error',
    'open',
    'close',
    'select',
  ]) {
    element.addEventListener(`mg-${type}`, ({ detail }) => events.push({ type, ...detail }));
  }
  return events;
}

export const typesOf = (events: { type: string }[]) =>
  events.map(({ type }) => type).filter((type) => type !== 'score');
