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
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr) auto;
    height: 100%;
    outline: 0;
    isolation: isolate;
  }
  .room {
    position: relative;
    grid-area: 1 / 1;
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
    grid-area: 2 / 1;
    justify-self: center;
    width: min(100%, 640px);
    margin-top: 4px;
  }
  .dock {
    display: grid;
    grid-template:
      'clock clock clock' 4px
      'presets slider slider' 32px
      'moves moves tools' 44px / auto minmax(0, 1fr) auto;
    gap: 4px;
  }
  .controls,
  .away {
    display: contents;
  }
  .tools {
    display: flex;
    grid-area: tools;
    justify-self: end;
    gap: 4px;
  }
  .viewer .dock {
    display: block;
    grid-area: 1 / 1;
    place-self: end;
    width: auto;
    height: auto;
    margin: 0;
  }
  .viewer .tools .disclosure > button {
    position: relative;
    min-height: 30px;
    padding: 0 5px;
  }
  .tools .disclosure,
  .afterwards .disclosure {
    position: static;
  }
  .tools .disclosure > button {
    height: 100%;
    min-height: 32px;
    padding: 0 8px;
  }
  .tools button > span {
    display: none;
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

  .clock {
    grid-area: clock;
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
    grid-area: presets;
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
    grid-area: slider;
    width: calc(100% - 8px);
    height: 100%;
    margin: 0 4px;
  }
  .moves,
  .away button {
    grid-area: moves;
  }
  .moves button {
    flex: 1;
    min-width: 0;
    min-height: 0;
    padding: 0 2px;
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
  .away p {
    grid-area: 1 / 1 / 3 / -1;
    align-self: center;
    text-align: center;
    line-height: 1.2;
  }

  @container (max-width: 520px) {
    kbd {
      display: none;
    }
    .moves b {
      display: block;
    }
  }
  @container (min-width: 1100px) or ((min-width: 560px) and (min-height: 346px) and (aspect-ratio < 1.9)) {
    .table:not(.viewer) .tools :first-child > button > span {
      display: inline;
      padding-right: 4px;
    }
  }
  @container (min-width: 900px) {
    .table .tools .disclosure > .disclosed {
      inset: auto 0 92px auto;
      width: min(290px, 50cqw - 180px);
    }
  }
  /* The table is larger with the dock at its side. */
  @container (min-width: 500px) and ((max-height: 345px) or (min-aspect-ratio: 1.9)) {
    .table:not(.viewer) {
      --side-width: clamp(208px, 24cqw, 320px);
      max-width: calc(250cqh + 312px);
      margin: auto;
    }
    .side {
      grid-area: 1 / 2;
      align-self: end;
      width: var(--side-width);
      margin: 0 0 0 8px;
    }
    .dock {
      grid-template:
        'presets presets' 32px
        'slider tools' 32px
        'clock clock' 4px
        'moves moves' minmax(0, 1fr) / minmax(0, 1fr) auto;
      height: min(220px, 100cqh);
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
    .away p {
      grid-area: moves;
      margin-bottom: 44px;
    }
    .away button {
      align-self: end;
      height: 44px;
    }
    .table .tools .disclosure > .disclosed {
      inset: 0 calc(var(--side-width) + 8px) auto auto;
      width: min(360px, 100cqw - var(--side-width) - 8px);
      max-height: 100cqh;
    }
  }
  @container (min-aspect-ratio: 1.9) and (min-height: 430px) {
    .table .tools .disclosure > .disclosed {
      inset: auto 0 228px auto;
      width: var(--side-width);
      max-height: calc(100cqh - 228px);
    }
  }
  /* The corner that the seats leave free. */
  @container (min-aspect-ratio: 0.88) {
    .viewer .dock {
      align-self: start;
    }
  }
  .table.viewer .tools .disclosure > .disclosed {
    inset: 34px 0 auto auto;
    width: 290px;
    max-height: calc(100cqh - 68px);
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
