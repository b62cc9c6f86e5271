import { html } from 'lit';
import type { LegendLine } from '../../src/runtime/game.js';
import type { Input } from '../../src/runtime/input.js';
import type { FrameView } from './frame-view.js';

const ARROWS: Record<string, string | undefined> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
};

export function renderLegend({ t, touch }: FrameView, { runner: { module }, bindings }: Input) {
  const keyName = (code = '') =>
    ARROWS[code] ??
    t(
      code
        .replace(/^(?:Key|Digit)?(.)$/, (_, character) => character.toUpperCase())
        .replace(/^Shift.+/, 'Shift'),
    );
  const common = ['undo', 'hint', 'pause'].filter((command) => bindings[command]?.length && !module.ownKeys);
  const lines: readonly LegendLine[] = touch
    ? (module.touchLegend ?? [])
    : [...(module.legend ?? []), ...common.map((command): LegendLine => [[command], command])];
  const renderLine = ([input, text]: LegendLine) => {
    const keys =
      typeof input === 'string' ? [t(input)] : input.map((command) => keyName(bindings[command]?.[0]));
    return html`<span>${keys.map((key) => key && html`<kbd>${key}</kbd>`)} ${t(text)}</span>`;
  };
  return html`<p class="legend" part="legend">${lines.map(renderLine)}</p>`;
}
