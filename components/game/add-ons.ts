import { html } from 'lit';
import { loaded } from '../../src/core/faults.js';
import type { Round } from '../../src/core/round.js';
import type { TextBundle } from '../../src/runtime/language.js';
import type { Company, GameModule } from '../../src/runtime/session.js';
import type { Setup } from '../../src/runtime/shell.js';
import type { Shown } from '../../src/runtime/view.js';
import { fetchAddOns } from '../shared/fetch-ahead.js';
import type { AddOn, AddOnHost, ScreenName, ScreenParts } from './add-on.js';

/** The add-ons of one element, for as long as it opts into the same ones. The frame speaks to them as one. */
export class AddOns implements Company {
  #all: AddOn[] = [];
  #connection = AbortSignal.abort();
  #loading?: Promise<void>;
  readonly #life = new AbortController();
  readonly #host: AddOnHost;

  constructor(host: AddOnHost) {
    this.#host = host;
  }

  get texts(): TextBundle[] {
    return this.#all.flatMap(({ texts }) => texts ?? []);
  }
  get stripHeight(): number {
    return this.#all.reduce((sum, { stripHeight = 0 }) => sum + stripHeight, 0);
  }
  get stripWidth(): number {
    return Math.max(0, ...this.#all.map(({ stripWidth = 0 }) => stripWidth));
  }

  /** After a failure, the next call tries again. */
  load(): Promise<void> {
    return (this.#loading ??= this.#load().catch((error) => {
      this.#loading = undefined;
      throw error;
    }));
  }

  connect(connection: AbortSignal): void {
    this.#connection = connection;
    if (connection.aborted) return;
    for (const addOn of this.#all) addOn.connect?.(AbortSignal.any([connection, this.#life.signal]));
  }

  destroy(): void {
    this.#life.abort();
  }

  async setUp(setup: Setup, game: GameModule): Promise<Setup> {
    for (const addOn of this.#all) setup = (await addOn.setUp?.(setup, game)) ?? setup;
    return setup;
  }

  holdsStart(): boolean {
    return this.#all.some((addOn) => addOn.holdsStart?.());
  }

  played(round: Round): void {
    for (const addOn of this.#all) addOn.played?.(round);
  }

  drawOver(shown: Shown): void {
    for (const addOn of this.#all) addOn.drawOver?.(shown);
  }

  changed(): void {
    for (const addOn of this.#all) addOn.changed?.();
  }

  endDetail(): object {
    return Object.assign({}, ...this.#all.map((addOn) => addOn.endDetail?.()));
  }

  amend(screen: ScreenName, parts: ScreenParts): ScreenParts {
    return this.#all.reduce((amended, addOn) => addOn.amend?.(screen, amended) ?? amended, parts);
  }

  renderScreen(): unknown {
    return this.#all.map((addOn) => addOn.renderScreen?.()).find(Boolean);
  }

  renderTools(): unknown[] {
    return this.#all.flatMap((addOn) => addOn.renderTools?.() ?? []);
  }

  renderAbove(): unknown {
    return this.#all.map((addOn) => addOn.renderAbove?.());
  }

  renderStrips(): unknown {
    return this.#all
      .map(
        (addOn) =>
          !!(addOn.stripHeight || addOn.stripWidth) &&
          html`<div part="strip" .style="height:${addOn.stripHeight}px">${addOn.renderStrip?.()}</div>`,
      )
      .filter(Boolean);
  }

  async #load(): Promise<void> {
    const { element } = this.#host;
    const modules = await loaded(fetchAddOns(element));
    if (this.#life.signal.aborted) return;
    this.#all = [...modules.map((module) => module.default), element.addOn].flatMap(
      (make) => make?.(this.#host) ?? [],
    );
    element.addStyles(...this.#all.flatMap(({ styles }) => styles ?? []));
    this.connect(this.#connection);
  }
}
