import { css } from 'lit';

export const gameStyles = css`
  .frame {
    position: relative;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 8px;
    height: 100%;
    padding: 8px 10px 10px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    overflow: clip;
    -webkit-user-select: none;
    user-select: none;
  }
  .frame.docked {
    border-color: transparent;
  }
  .frame:focus-within:not(.docked) {
    border-color: var(--accent);
  }
  .hud,
  .figures,
  .tools,
  .row,
  .choice,
  .legend {
    display: flex;
    align-items: center;
    justify-content: center;
  }
  .hud {
    gap: 12px;
    min-height: 36px;
    white-space: nowrap;
  }
  .title {
    flex: 0 99 auto;
    padding-left: 4px;
    overflow: hidden;
    text-overflow: ellipsis;
    font-size: 16px;
  }
  .figures {
    flex: 1 0 auto;
    gap: clamp(8px, 3cqw, 24px);
  }
  .figure * {
    display: block;
    margin: auto;
  }
  .number {
    contain: size layout;
    height: 1lh;
  }
  .figure {
    text-align: center;
    font-size: 16px;
    line-height: 1.15;
    font-variant-numeric: tabular-nums;
  }
  small,
  .goal,
  .legend {
    color: var(--muted);
  }
  small {
    font-size: 11px;
  }
  .room {
    position: relative;
  }
  .stage,
  .overlay,
  .room ::slotted(*) {
    position: absolute;
    inset: 0;
  }
  .stage,
  .overlay {
    display: flex;
    align-items: center;
    justify-content: center;
    outline: 0;
  }
  .playing .room {
    touch-action: none;
  }
  .board {
    position: relative;
  }
  canvas {
    display: block;
    border-radius: calc(var(--radius) * 0.75);
  }
  .probes {
    contain: strict;
  }
  .probes * {
    transition: color 1ms step-start;
    forced-color-adjust: none;
  }
  .overlay {
    cursor: pointer;
  }
  .paused .overlay:not(.countdown),
  .error .overlay {
    background: color-mix(in srgb, var(--surface) 60%, transparent);
    backdrop-filter: blur(6px);
  }
  .countdown {
    font-size: 72px;
    font-weight: 800;
    color: #fff;
    text-shadow: 0 2px 12px #000;
  }
  .card {
    display: grid;
    gap: 10px;
    max-width: min(350px, 94%);
    max-height: 100%;
    padding: 16px 18px;
    border-radius: var(--radius);
    overflow: auto;
    overflow-wrap: anywhere;
    text-align: center;
    background: var(--surface);
    box-shadow: 0 8px 32px #0004;
    cursor: auto;
  }
  .card > b {
    font-size: 19px;
  }
  .row {
    flex-wrap: wrap;
    gap: 8px;
  }
  .row input {
    flex: 1;
    min-width: 0;
  }
  .choice {
    position: relative;
    flex-wrap: wrap;
    padding: 3px;
    border-radius: calc(var(--radius) * 0.75);
    background: var(--board);
  }
  .choice label {
    flex: auto;
    padding: 6px 7px;
    border-radius: calc(var(--radius) * 0.6);
    font-size: 13px;
    font-weight: 600;
    white-space: nowrap;
    color: var(--muted);
    cursor: pointer;
  }
  .choice :has(:checked) {
    color: var(--text);
    background: var(--cell);
    box-shadow: 0 1px 3px #0003;
  }
  .choice :has(:focus-visible) {
    outline: 2px solid;
  }
  .footer {
    display: grid;
    gap: 8px;
    align-content: center;
  }
  .message {
    height: 22px;
    text-align: center;
    font-weight: 600;
  }
  .advising .message {
    font-size: 13px;
    line-height: 1.2;
  }
  .advising .legend {
    visibility: hidden;
  }
  .legend {
    flex-wrap: wrap;
    gap: 3px 12px;
    font-size: 12px;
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
    text-align: center;
    color: var(--text);
  }
  @container (max-width: 440px) {
    .title {
      display: none;
    }
    .hud {
      gap: 4px;
    }
    .figure {
      font-size: 14px;
    }
    .figures {
      flex: 1;
      flex-wrap: wrap;
      justify-content: space-evenly;
      row-gap: 0;
    }
  }
  @container (max-height: 400px) {
    .goal {
      display: none;
    }
    .card {
      gap: 6px;
      padding: 8px 12px;
    }
  }
  @container (max-height: 440px) and (min-width: 620px) {
    .footer {
      grid-area: 2 / 2;
      width: 200px;
    }
    .hud:has(~ .footer) {
      grid-column: span 2;
    }
    .message {
      height: auto;
    }
  }
`;
