/** The size of a cell's font before the frame is scaled. */
const FONT_PX = 14;
/** Close enough for box drawing to join from line to line. */
export const LINE_PX = 16;

export const STYLES = `
.terminal {
  position: absolute;
  inset: 0;
  display: grid;
  grid-template: 30px minmax(0, 1fr) auto / minmax(0, 1fr);
  gap: 4px;
  padding: 6px 8px;
  border-radius: calc(var(--radius) * 0.75);
  background: var(--board);
}
.terminal-bar {
  display: flex;
  align-items: center;
  gap: 8px;
  white-space: nowrap;
}
.terminal-status {
  padding: 2px 9px;
  border-radius: 10px;
  font-size: 12px;
  color: var(--on-accent);
  background: var(--teal);
}
.terminal[data-status='gameover'] .terminal-status { background: var(--red); }
.terminal[data-status='won'] .terminal-status { background: var(--green); }
.terminal[data-status='paused'] .terminal-status { background: var(--yellow); }
.terminal-score {
  flex: 1;
  overflow: hidden;
  text-overflow: ellipsis;
}
.terminal-bar button,
.terminal-keyboard {
  min-height: 30px;
  padding: 0 10px;
  font-size: 13px;
}
.terminal-bar [hidden],
.terminal-keyboard,
.ready .terminal-status {
  display: none;
}
@media (any-pointer: coarse) {
  .terminal-keyboard {
    position: relative;
    display: flex;
    align-items: center;
    border-radius: calc(var(--radius) * 0.75);
    font-weight: 600;
    background: color-mix(in srgb, var(--text) 8%, transparent);
  }
}
.terminal-keyboard:focus-within {
  color: var(--on-accent);
  background: var(--accent);
}
.terminal-keyboard input {
  position: absolute;
  inset: -7px 0;
  width: 100%;
  height: 44px;
  /* Any smaller, and iOS zooms in on it. */
  font-size: 16px;
  opacity: 0;
  -webkit-user-select: text;
  user-select: text;
}
.terminal-screen {
  position: relative;
  overflow: hidden;
}
.terminal-grid {
  position: absolute;
  top: 50%;
  left: 50%;
  translate: -50% -50%;
  font: ${FONT_PX}px/${LINE_PX}px var(--mg-mono-font, ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace);
  font-variant-ligatures: none;
  white-space: pre;
  -webkit-text-size-adjust: none;
  text-size-adjust: none;
}
.terminal-grid div {
  height: ${LINE_PX}px;
}
.terminal-grid span {
  display: inline-block;
  height: 100%;
  vertical-align: top;
  text-align: center;
}
.terminal[data-status='gameover'] .terminal-grid {
  color: var(--muted);
  filter: grayscale(1);
}
.terminal-hint {
  min-height: 34px;
  max-height: 68px;
  overflow: hidden;
  align-content: center;
  font-size: 13px;
  line-height: 17px;
  text-align: center;
  white-space: pre-line;
  overflow-wrap: anywhere;
  color: var(--muted);
}
.bare .terminal-bar {
  padding-left: 48px;
}
@container (max-height: 340px) {
  .terminal {
    grid-template-rows: 24px minmax(0, 1fr) auto;
    gap: 0;
    padding: 2px;
  }
  .terminal-bar button,
  .terminal-keyboard {
    min-height: 24px;
    font-size: 12px;
  }
  .terminal-hint {
    min-height: 14px;
    max-height: 42px;
    font-size: 11px;
    line-height: 14px;
  }
}
`;
