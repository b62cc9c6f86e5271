import { css, html, nothing } from 'lit';
import type { LegendLine } from '../../src/runtime/game.js';
import type { FrameView } from './frame-view.js';
import { textWidth } from './layout.js';

const ARROWS: Record<string, string | undefined> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
};

export function legendOf({ t, touch, input }: FrameView): { keys: string[]; text: string }[] {
  if (!input || input.runner.module.ownLegend || input.runner.playback) return [];
  const { bindings } = input;
  const { module, locks } = input.runner;
  const keyName = (code = '') =>
    ARROWS[code] ??
    t(
      code
        .replace(/^(?:Key|Digit)?(.)$/, (_, character) => character.toUpperCase())
        .replace(/^Shift.+/, 'Shift'),
    );
  const common = ['undo', 'hint', ...(module.shared ? [] : ['pause'])].filter(
    (command) => bindings[command]?.length && !module.ownKeys,
  );
  const lines: readonly LegendLine[] = touch
    ? (module.touchLegend ?? [])
    : [...(module.legend ?? []), ...common.map((command): LegendLine => [[command], command])];
  const isUsable = ([way]: LegendLine) =>
    typeof way === 'string' || !way.some((command) => locks.refuses(command));
  return lines.filter(isUsable).map(([way, text]) => {
    const keys = typeof way === 'string' ? [t(way)] : way.map((command) => keyName(bindings[command]?.[0]));
    return { keys: keys.filter(Boolean), text: t(text) };
  });
}

export const legendWidths = (view: FrameView): number[] =>
  legendOf(view).map(({ keys, text }) =>
    keys.reduce((width, key) => width + Math.max(20, textWidth(key, 12) + 12), textWidth(text, 12) + 12),
  );

export function renderLegend(view: FrameView) {
  const lines = legendOf(view).map(
    ({ keys, text }) => html`<span>${keys.map((key) => html`<kbd>${key}</kbd>`)} ${text}</span>`,
  );
  return lines.length ? html`<p class="legend" part="legend">${lines}</p>` : nothing;
}

export const legendStyles = css`
  .legend {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 12px;
    font-size: 12px;
    line-height: 20px;
    color: var(--muted);
  }
  kbd {
    display: inline-block;
    min-width: 18px;
    margin-right: 2px;
    padding: 0 4px;
    border: solid var(--line);
    border-width: 1px 1px 2px;
    border-radius: 5px;
    font: inherit;
    line-height: 14px;
    text-align: center;
    color: var(--text);
  }
`;
