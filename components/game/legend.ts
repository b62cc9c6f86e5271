import type { LegendLine } from '../../src/runtime/game.js';
import type { Input } from '../../src/runtime/input.js';
import { h } from '../shared/dom.js';
import type { GameHost } from './game-host.js';

const ARROWS: Record<string, string | undefined> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
};

export function renderLegend({ t, touch }: GameHost, { runner: { module }, bindings }: Input) {
  const keyName = (code = '') =>
    ARROWS[code] ?? t(code.replace(/^(?:Key|Digit)?(.)$/, (_, character) => character.toUpperCase()));
  const common = ['undo', 'hint', 'pause'].filter((command) => bindings[command]?.length && !module.ownKeys);
  const lines: readonly LegendLine[] = touch
    ? (module.touchLegend ?? [])
    : [...(module.legend ?? []), ...common.map((command): LegendLine => [[command], command])];
  const renderLine = ([input, text]: LegendLine) => {
    const keys =
      typeof input === 'string' ? [t(input)] : input.map((command) => keyName(bindings[command]?.[0]));
    return h(
      'span',
      {},
      keys.map((key) => key && h('kbd', {}, key)),
      ` ${t(text)}`,
    );
  };
  return h('p.legend', { part: 'legend' }, lines.map(renderLine));
}
