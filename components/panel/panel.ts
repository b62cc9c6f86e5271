import type { GameDetail } from '../../src/runtime/events.js';
import type { PageOptions } from '../../src/runtime/page-options.js';
import type { GameElement } from '../game/game-element.js';
import type { Language } from '../shared/language.js';
import type { Late } from '../shared/late.js';
import { storeOf, type ThemedElement } from '../shared/themed-element.js';
import type { Messages } from './messages.js';
import type { Notices } from './notices.js';

/** The element, as its bar and its drawer see it. */
export interface Panel extends ThemedElement {
  open: boolean;
  game?: string;
  readonly dock: boolean;
  readonly current: GameElement | null;
  readonly messages: Messages;
  readonly notices: Late<Notices>;
  /** The `open` attribute only reflects the property: the page's HTML does not have it. */
  readonly isOpenReflected?: boolean;
  readonly games?: readonly string[] | string;
  readonly plugins?: readonly string[] | string;
  readonly side?: string;
  readonly challenges: boolean;
  readonly server?: string;
  /** What the bar says in place of its name while it is the player's turn in a room. */
  callToPlay?: string;
  /** The same in the drawer's bar, as a way to a room that is not on show. */
  renderCall?: () => unknown;
  /** Asks the list to open a leaderboard, which takes up the team's link in the address. */
  wantsBoard?: boolean;
  readonly language: Language;
  show(id?: string): Promise<void>;
  hide(): Promise<void>;
}

/** What a game element is told, in order to play a particular round. */
export interface RoundAttributes {
  seed?: string;
  difficulty?: string;
  options?: PageOptions;
  lock?: string;
  contest?: boolean;
}

/** Something that the player picked from the list. */
export interface Choice {
  game: string;
  attributes?: RoundAttributes;
  /** Its title, in the language of the moment. */
  label?(): string;
  /** Whether the saved round goes on without a further press. */
  resumes?: boolean;
}

/** The drawer, as its list sees it. */
export interface Navigation {
  readonly isAtList: boolean;
  play(choice: Choice): Promise<void>;
  /** Shows a screen that is neither the list nor a game. */
  showAside(render: () => unknown): void;
}

/** What the panel remembers. */
interface PanelSettings {
  /** How far down the edge the bar sits, in percent. */
  position?: number;
  /** In CSS pixels. */
  width?: number;
  lastGame?: string;
  /** Whether that game, rather than the list, was on show. */
  wasInGame?: boolean;
}

export const settingsOf = (panel: Panel): PanelSettings => storeOf(panel).read('panel') ?? {};

export function remember(panel: Panel, settings: PanelSettings): void {
  storeOf(panel).merge('panel', settings);
  panel.requestUpdate();
}

export const sideOf = ({ side }: Panel): string => (/left/i.test(side ?? '') ? 'left' : 'right');

export const positionOf = (panel: Panel): number => Number(settingsOf(panel).position) || 50;

export const detailOf = ({ game, current }: Panel): GameDetail => ({
  game: game ?? '',
  score: current?.score ?? 0,
});

/** The game that the drawer is likely to open at, if any. */
export function firstScreenOf(panel: Panel): string | undefined {
  const { wasInGame, lastGame } = settingsOf(panel);
  return panel.game ?? (wasInGame ? `${lastGame}` : undefined);
}

export const findIn = <T extends HTMLElement>(panel: Panel, selector: string): T | null =>
  panel.renderRoot.querySelector<T>(selector);

/** Popovers lie in the top layer, where no stacking context, transform or overflow of the host can reach them. */
export function showInTopLayer(element: HTMLElement | null, shown: boolean): void {
  if (element?.isConnected) element.togglePopover(shown);
}
