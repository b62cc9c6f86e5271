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
  .bar,
  .notice,
  .tags {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
  }
  .bar {
    padding: 6px 12px;
    border-bottom: 1px solid var(--line);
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
    font-size: 18px;
  }
  .notice {
    max-height: 30vh;
    margin: 8px 12px 0;
    padding: 4px 4px 4px 14px;
    border-radius: var(--radius);
    overflow: auto;
    overflow-wrap: anywhere;
    font-weight: 600;
    background: color-mix(in srgb, var(--yellow) 28%, var(--surface));
  }
  .picker .notice {
    grid-column: 1 / -1;
    max-height: none;
    margin: 0;
    padding: 8px 14px;
    background: color-mix(in srgb, var(--red) 20%, var(--surface));
  }
  .alerts {
    display: contents;
  }
  .picker {
    position: relative;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(150px, 1fr));
    grid-auto-rows: max-content;
    gap: 10px;
    padding: 14px 16px;
    overflow: auto;
    overscroll-behavior: contain;
  }
  button.game {
    display: grid;
    grid-template: auto auto 1fr / auto minmax(0, 1fr);
    align-items: start;
    gap: 1px 8px;
    padding: 12px;
    border-radius: var(--radius);
    text-align: left;
    overflow-wrap: anywhere;
    background: color-mix(in srgb, var(--hue) 10%, var(--surface));
  }
  button.game:hover {
    background: color-mix(in srgb, var(--hue) 22%, var(--surface));
  }
  .game b,
  .game small {
    grid-column: span 2;
  }
  .game small,
  .tags {
    font-size: 12px;
    font-weight: 400;
    color: var(--muted);
  }
  .icon {
    display: grid;
    place-content: center;
    width: 46px;
    height: 46px;
    margin-bottom: 7px;
    border-radius: 13px;
    overflow: hidden;
    font-size: 24px;
    color: #1c2033;
    background: linear-gradient(#fff4, #fff0) var(--hue);
    box-shadow: inset 0 -3px #0002;
  }
  .icon svg {
    width: 29px;
    height: 29px;
    stroke-width: 1.7;
  }
  .tags {
    grid-area: 1 / 2;
    flex-direction: column;
    align-items: end;
    gap: 4px;
    text-align: right;
  }
  em {
    padding: 1px 7px;
    border-radius: 9px;
    font-style: normal;
    font-weight: 600;
    white-space: nowrap;
    color: var(--on-accent);
    background: var(--hue);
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
      width: 100%;
    }
    .resizer {
      display: none;
    }
  }
`;
