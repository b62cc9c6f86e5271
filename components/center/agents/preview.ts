import { html } from 'lit';
import type { Strategy } from '../../../src/center/agent-types.js';
import { runSliced } from '../../../src/core/scheduler.js';
import type { Position } from '../../../src/holdem/agents/preview.js';
import type { Sliders } from '../../../src/holdem/agents/version.js';
import type { Style } from '../../../src/holdem/style.js';
import { styleName, STATISTICS } from '../agent-words.js';
import { bar, choice } from '../controls.js';
import type { Shell } from '../shell.js';

type Engine = typeof import('../../../src/holdem/agents/preview.js');

/** What the sliders do, worked out by the agents' own code: the opening range at once, then real hands. */
export class Preview {
  readonly #shell: Shell;
  #engine?: Engine;
  #position: Position = 'cutoff';
  #style?: Style;
  /** The sliders that are being measured, or that `#style` is of. */
  #subject?: string;
  #measuring?: AbortController;

  constructor(shell: Shell) {
    this.#shell = shell;
  }

  /** Without sliders it stops. */
  follow(sliders?: Sliders): void {
    const subject = JSON.stringify(sliders);
    if (subject === this.#subject) return;
    this.#subject = subject;
    this.#measuring?.abort();
    this.#measuring = sliders && new AbortController();
    if (sliders) void this.#measure(sliders, this.#measuring!.signal);
  }

  render(strategy: Strategy) {
    const { t, percent } = this.#shell.words;
    const style = this.#style;
    return html`<div class="card stack preview">
      <h3>${t('preview')}<span class="eyebrow">${styleName(strategy, t)}</span></h3>
      ${this.#engine && this.#renderRange(this.#engine, strategy.sliders)}
      <dl class="meters" aria-busy=${!!this.#measuring}>
        ${STATISTICS.map(
          (name) =>
            html`<dt>${t(`stat.${name}`)}</dt>
              <dd>${bar(style?.[name] ?? 0)}${style ? percent(style[name]) : '…'}</dd>`,
        )}
      </dl>
      <small class="muted">${t('preview.about')}</small>
    </div>`;
  }

  #renderRange({ openingRange, POSITIONS }: Engine, sliders: Sliders) {
    const { t, percent } = this.#shell.words;
    const { share, cells } = openingRange(sliders, this.#position);
    const summary = t('opens', { share: percent(share) });
    const choose = (position: Position) => {
      this.#position = position;
      this.#shell.update();
    };
    const listed = (['raise', 'call'] as const).map((play) => {
      const names = cells.filter((cell) => cell.play === play).map(({ name }) => name);
      return names.length ? `${t(`play.${play}`)}: ${names.join(' ')}` : '';
    });
    return html`<div class="row">
        ${choice(
          t('openingFrom'),
          POSITIONS.map((name) => [name, t(`position.${name}`)] as const),
          this.#position,
          choose,
        )}
        <b class="opens">${summary}</b>
      </div>
      <div class="range" role="img" aria-label=${[summary, ...listed].join('. ')}>
        ${cells.map(({ name, play }) => html`<span class=${play}>${name}</span>`)}
      </div>
      <p class="key" aria-hidden="true">
        ${['raise', 'call', 'fold'].map((play) => html`<span><i class=${play}></i>${t(`play.${play}`)}</span>`)}
      </p>`;
  }

  async #measure(sliders: Sliders, signal: AbortSignal): Promise<void> {
    const shell = this.#shell;
    try {
      this.#engine ??= await import('../../../src/holdem/agents/preview.js');
      shell.update();
      this.#style = await runSliced(this.#engine.previewStyle(sliders), signal);
      this.#measuring = undefined;
      shell.update();
    } catch (error) {
      if (!signal.aborted) shell.notify(shell.words.explain(error), 'refused');
    }
  }
}
