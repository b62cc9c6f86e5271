import { css } from 'lit';

export const launcherStyles = css`
  :host(:not([hidden])),
  .messages {
    display: contents;
  }
  [part~='launcher'].launcher,
  [part].stranded {
    all: initial;
    -webkit-locale: inherit;
    position: fixed;
    inset: clamp(0px, calc(var(--at) - 46px), calc(100% - 92px)) 0 auto auto;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 6px;
    width: 28px;
    min-height: 92px;
    border-radius: 12px 0 0 12px;
    font: 600 12px var(--mg-font, ui-rounded, system-ui, sans-serif);
    color: var(--mg-text, light-dark(#1c2033, #eef0f8));
    background: var(--mg-surface, light-dark(#fff, #262b3c));
    box-shadow:
      0 0 0 1px #8884,
      0 4px 14px #0003;
    /* Seen only under forced colours, which drop the shadows. */
    outline: 1px solid #0000;
    cursor: pointer;
    touch-action: none;
    -webkit-user-select: none;
    user-select: none;
  }
  .launcher.left {
    left: 0;
    right: auto;
    border-radius: 0 12px 12px 0;
  }
  .launcher:is(:hover, :focus-visible) {
    outline-width: 3px;
    box-shadow:
      0 0 0 2px var(--mg-accent, #509cf9),
      0 4px 14px #0003;
  }
  [part][popover]:not(:popover-open) {
    display: none;
  }
  .launcher svg {
    width: 18px;
    height: 18px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
  }
  .launcher span {
    writing-mode: vertical-rl;
  }
  [part].stranded {
    margin: 26px 38px;
    width: auto;
    max-width: 220px;
    min-height: 0;
    padding: 12px;
    border-radius: 12px;
    overflow-wrap: anywhere;
  }
  [part].stranded.left {
    left: 0;
    right: auto;
  }
  @media print {
    [part][popover] {
      display: none !important;
    }
  }
`;
