// All that an element with `server` loads before anybody has asked for anything.
import type { Panel } from '../panel/panel.js';
import { attend, type Taker } from './invitations.js';
import { OwnRooms } from './own-rooms.js';

const isPanel = (taker: Taker): taker is Taker & Panel => !!taker.show;

export function watch(element: Taker): void {
  attend(element);
  if (isPanel(element)) OwnRooms.of(element);
}
