import { css } from 'lit';

export const tableStyles = css`
  :host {
    display: block;
    width: 100%;
    height: 100%;
    container-type: size;
  }
  .table {
    --felt: var(--mg-felt, #15734b);
    --amber: var(--mg-accent, #f8bd45);
    --on-amber: var(--mg-on-accent, #201602);
    --accent: var(--amber);
    --on-accent: var(--on-amber);
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 4px;
    height: 100%;
    outline: 0;
    isolation: isolate;
  }
  .room {
    position: relative;
  }
  ul,
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  small {
    font-size: 12px;
    color: var(--muted);
  }
  .side {
    display: grid;
    justify-self: center;
    width: min(100%, 640px);
  }
  .side > * {
    grid-area: 1 / 1;
    min-width: 0;
  }
  .tools {
    position: relative;
    display: flex;
    gap: 4px;
    place-self: end;
  }
  .viewer .side {
    position: absolute;
    right: 0;
    bottom: 0;
    width: auto;
  }
  .tools .disclosure,
  .afterwards .disclosure {
    position: static;
  }
  .tools .disclosure > button {
    width: 36px;
    min-height: 44px;
    padding: 0;
  }
  .tools [aria-expanded='true'] {
    color: var(--surface);
    background: var(--text);
  }
  .tools .disclosure.up > .disclosed {
    bottom: calc(100% + 50px);
    width: 270px;
    font-size: 13px;
  }
  .viewer .tools .disclosure.up > .disclosed {
    bottom: calc(100% + 6px);
  }

  .controls {
    display: grid;
    grid-template: 4px 32px 44px / auto minmax(0, 1fr);
    gap: 4px 8px;
  }
  .clock,
  .moves {
    grid-column: 1 / -1;
  }
  .clock i {
    display: block;
    height: 4px;
    border-radius: 2px;
    background: var(--amber);
    transform-origin: left;
    animation: run-out linear;
  }
  .clock .late {
    background: var(--red);
  }
  .presets,
  .moves {
    display: flex;
    gap: 4px;
  }
  .presets button {
    min-width: 36px;
    min-height: 32px;
    padding: 0 clamp(6px, 1.5cqw, 12px);
    font-size: 13px;
  }
  .presets .chosen {
    box-shadow: inset 0 0 0 2px var(--amber);
  }
  input[type='range'] {
    width: 100%;
    min-width: 0;
    height: 100%;
    margin: 0;
  }
  .moves {
    margin-right: 80px;
  }
  .moves button {
    flex: 1;
    min-width: 0;
    padding: 0 4px;
    line-height: 1.15;
    font-variant-numeric: tabular-nums;
  }
  .moves .stay {
    color: #fff;
    background: var(--felt);
    box-shadow: inset 0 -3px #0002;
  }
  .controls [aria-disabled='true'] {
    opacity: 0.45;
    pointer-events: none;
  }
  .controls button[aria-disabled='true'] {
    color: inherit;
    background: color-mix(in srgb, var(--text) 8%, transparent);
    box-shadow: none;
  }
  kbd {
    padding: 0 4px;
    border: 1px solid color-mix(in srgb, currentColor 35%, transparent);
    border-radius: 4px;
    font: inherit;
    font-size: 10px;
  }
  .away {
    display: grid;
    grid-template-rows: 40px 44px;
    gap: 4px;
    align-items: center;
    text-align: center;
  }
  .away button {
    height: 100%;
    margin-right: 80px;
  }

  .coach {
    display: grid;
    gap: 6px;
  }
  .gauge,
  .suggestion {
    display: flex;
    justify-content: space-between;
    gap: 12px;
  }
  .gauge {
    --bar: var(--muted);
    padding-bottom: 7px;
    background: linear-gradient(90deg, var(--bar) var(--share), var(--line) 0) bottom / 100% 5px no-repeat;
  }
  .equity {
    --bar: var(--green);
  }
  .suggestion {
    padding: 5px 8px;
    border-radius: 8px;
    color: var(--on-amber);
    background: var(--amber);
  }
  .disclosed label {
    display: flex;
    align-items: center;
    gap: 4px;
    min-height: 24px;
  }
  .logged-board,
  .logged-win {
    margin-top: 4px;
    font-weight: 700;
  }

  .standings {
    display: flex;
    flex-direction: column;
    gap: 6px;
    max-height: max(46cqh, 140px);
    padding: 8px;
    border-radius: calc(var(--radius) * 0.75);
    background: color-mix(in srgb, var(--amber) 12%, var(--surface));
  }
  h2 {
    outline: 0;
    font-size: 16px;
    text-align: center;
  }
  h2:focus-visible {
    outline: 0;
  }
  .standings ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(190px, 1fr));
    gap: 0 8px;
    overflow: auto;
  }
  .standings li {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 2px 8px;
    border-radius: 8px;
    white-space: nowrap;
  }
  .standings li span {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .standings .mine {
    font-weight: 700;
    background: var(--surface);
  }
  .standings mg-portrait {
    width: 26px;
    border-radius: 50%;
    background: var(--felt);
  }
  .afterwards {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 6px;
  }
  .afterwards .disclosure.end > .disclosed {
    right: 50%;
    translate: 50%;
  }

  @container (max-width: 520px) {
    kbd {
      display: none;
    }
    .moves b {
      display: block;
    }
  }
  @container (min-width: 560px) and (min-aspect-ratio: 1.9) {
    .table:not(.viewer) {
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(212px, 24cqw, 300px);
      gap: 12px;
      max-width: calc(250cqh + 312px);
      margin: auto;
    }
    .side {
      align-self: end;
    }
    .controls {
      grid-template: 4px 32px 32px auto / minmax(0, 1fr);
    }
    .side > :is(.controls, .away) {
      grid-area: 2 / 1;
    }
    .presets button {
      flex: 1;
      padding: 0;
    }
    .presets kbd {
      display: none;
    }
    .moves {
      flex-direction: column;
    }
    .moves,
    .away button {
      margin: 0;
    }
    .moves button {
      flex: none;
      height: 42px;
    }
    .table .tools .disclosure.up > .disclosed {
      right: calc(clamp(212px, 24cqw, 300px) + 8px);
      bottom: auto;
      top: 0;
      max-height: 244px;
    }
    .table.viewer .tools .disclosure.up > .disclosed {
      inset: auto 0 calc(100% + 6px) auto;
    }
    .standings {
      max-height: 100cqh;
    }
  }
  @container (min-width: 560px) and (min-aspect-ratio: 1.9) and (min-height: 400px) {
    .table:not(.viewer) .tools .disclosure.up > .disclosed {
      inset: auto 0 calc(100% + 6px) auto;
      width: clamp(212px, 24cqw, 300px);
      max-height: calc(100cqh - 270px);
    }
  }
  @media (hover: none) {
    kbd {
      display: none;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    .scene * {
      animation: none !important;
      transition: none !important;
    }
  }
  @keyframes run-out {
    to {
      scale: 0 1;
    }
  }
`;
