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
    --coach-width: 36px;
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
    display: flex;
    gap: 4px;
    place-self: end;
  }
  .viewer :is(.room, .side) {
    grid-area: 1 / 1;
  }
  .viewer .side {
    place-self: end;
    width: auto;
  }
  .viewer .tools button {
    position: relative;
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
  .tools button > span {
    display: none;
  }
  .table:not(.viewer) .tools :first-child > button {
    width: var(--coach-width);
  }
  .tools [aria-expanded='true'] {
    color: var(--surface);
    background: var(--text);
  }
  /* Clear of the viewer's own cards: over the far seats, or at the side where there is room. */
  .table .tools .disclosure > .disclosed {
    inset: 0 0 auto auto;
    width: min(100%, 360px);
    max-width: none;
    max-height: max(46cqh, 170px);
    font-size: 13px;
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
  .presets kbd {
    margin-left: 6px;
  }
  .presets button {
    position: relative;
    gap: 0;
    min-width: 36px;
    min-height: 32px;
    padding: 0 clamp(6px, 1.5cqw, 12px);
    font-size: 13px;
  }
  .presets [aria-pressed='true'] {
    box-shadow: inset 0 0 0 2px var(--amber);
  }
  input[type='range'] {
    width: 100%;
    min-width: 0;
    height: 100%;
    margin: 0;
  }
  .moves {
    margin-right: calc(var(--coach-width) + 44px);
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
    margin-right: calc(var(--coach-width) + 44px);
  }

  @container (max-width: 520px) {
    kbd {
      display: none;
    }
    .moves b {
      display: block;
    }
  }
  @container (min-width: 560px) {
    .table {
      --coach-width: 96px;
    }
    .table:not(.viewer) .tools :first-child > button > span {
      display: inline;
    }
  }
  @container (min-width: 900px) {
    .table .tools .disclosure > .disclosed {
      inset: auto 0 92px auto;
      width: min(290px, 50cqw - 180px);
    }
  }
  @container (min-width: 560px) and (min-aspect-ratio: 1.9) {
    .table:not(.viewer) {
      --side-width: clamp(212px, 24cqw, 320px);
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) var(--side-width);
      gap: 12px;
      max-width: calc(250cqh + 312px);
      margin: auto;
    }
    .side {
      align-self: end;
    }
    .controls {
      grid-template: 4px 32px 32px 134px / minmax(0, 1fr);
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
    .table .tools .disclosure > .disclosed {
      inset: 0 calc(var(--side-width) + 12px) auto auto;
      width: 360px;
      max-height: 68cqh;
    }
    .standings {
      max-height: 100cqh;
    }
  }
  @container (min-width: 560px) and (min-aspect-ratio: 1.9) and (min-height: 430px) {
    .table .tools .disclosure > .disclosed {
      inset: auto 0 268px auto;
      width: var(--side-width);
      max-height: calc(100cqh - 268px);
    }
  }
  .table.viewer .tools .disclosure > .disclosed {
    inset: auto 0 50px auto;
    width: 290px;
    max-height: calc(100cqh - 50px);
  }
  @media (pointer: coarse) {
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
