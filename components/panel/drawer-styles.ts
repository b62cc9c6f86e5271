import { css } from 'lit';

export const drawerStyles = css`
  dialog:has(:popover-open) {
    display: contents;
  }
  dialog[open] {
    all: unset;
    position: fixed;
    inset: 0;
    display: block;
    pointer-events: auto;
  }
  .drawer {
    position: fixed;
    inset: 0 0 0 auto;
    display: grid;
    grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr);
    width: clamp(360px, var(--width), 80vw);
    outline: 0;
    box-shadow:
      0 0 0 1px var(--line),
      0 0 40px #0003;
  }
  .drawer.left {
    inset: 0 auto 0 0;
  }
  .bar {
    container-type: inline-size;
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    padding: 6px 12px;
    border-bottom: 1px solid var(--line);
  }
  .bar:has(h2) {
    flex-wrap: wrap;
    row-gap: 0;
  }
  .bar button {
    padding: 0 8px;
    color: var(--muted);
  }
  .bar button:not(:hover) {
    background: none;
  }
  .left .collapse svg {
    scale: -1 1;
  }
  h2 {
    padding-left: 6px;
    font-size: 19px;
  }
  mg-stats::part(stats),
  mg-leaderboard::part(leaderboard) {
    border: 0;
  }
  .missing {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 12px;
    padding: 16px;
    text-align: center;
  }
  .resizer {
    position: absolute;
    inset: 0 auto 0 -5px;
    width: 10px;
    outline: 0;
    cursor: ew-resize;
    touch-action: none;
    background: linear-gradient(var(--muted) 0 0) center / 3px 36px no-repeat;
  }
  .left .resizer {
    inset: 0 -5px 0 auto;
  }
  .resizer:is(:hover, :focus-visible) {
    background: linear-gradient(var(--accent) 0 0) center / 3px no-repeat;
  }
  @container (width < 330px) {
    .bar .collapse {
      gap: 0;
      font-size: 0;
    }
  }
  @media (max-height: 480px) {
    .bar {
      padding-block: 1px;
    }
    .bar button {
      min-height: 32px;
    }
  }
  @media (max-width: 560px), (max-height: 480px) and (pointer: coarse) {
    .drawer {
      --is-sheet: 1;
      width: 100%;
    }
    .resizer {
      display: none;
    }
  }
`;
