import { css } from 'lit';

const dialogStyles = css`
  .veil {
    position: absolute;
    z-index: 4;
    inset: 0;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    padding: 8px;
    background: color-mix(in srgb, var(--surface) 55%, transparent);
    backdrop-filter: blur(5px);
  }
  .frame:has(> .veil) :is(.hud, .strips, .footer, .banner, .pad, .overlay) {
    visibility: hidden;
  }
  /* The Game Center has its way back in the bar. */
  :is(.veil, .room-notice).under-bar {
    grid-row-start: strips;
  }
  .frame:has(> .veil) .hud ::slotted(*) {
    visibility: visible;
  }
  .dialog {
    display: flex;
    align-items: center;
    justify-content: center;
  }
  .dialog form {
    display: flex;
    flex-direction: column;
    gap: var(--space);
    width: 350px;
    max-width: 100%;
    max-height: 100%;
    padding: 14px 18px;
    border-radius: var(--radius);
    outline: 0;
    overflow: auto;
    overscroll-behavior: contain;
    overflow-wrap: anywhere;
    background: var(--surface);
    box-shadow:
      0 0 0 1px var(--line),
      0 8px 32px #0004;
    --space: 12px;
  }
  .dialog.at-room form {
    width: 390px;
  }
  .dialog .head {
    display: flex;
    align-items: start;
    gap: 8px;
  }
  .dialog h2 {
    flex: 1;
    font-size: 19px;
    line-height: 1.25;
    text-wrap: balance;
  }
  .head .quiet {
    margin: -5px -9px -5px 0;
  }
  .dialog .body {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space);
  }
  .dialog .body:not(:has(*)) {
    display: none;
  }
  .dialog ul {
    margin: 0;
    list-style: none;
  }
  /* The way on stays in sight while the rest scrolls. */
  .actions {
    position: sticky;
    bottom: -6px;
    box-shadow: 0 6px 0 6px var(--surface);
    background: var(--surface);
  }
  .actions button {
    flex: 1 1 auto;
    min-height: 40px;
  }
  [aria-busy='true'] .actions button {
    opacity: 0.6;
    cursor: progress;
  }
  .dialog button.danger {
    color: #141626;
    background: var(--red);
  }
  .dialog .links {
    position: relative;
    gap: 0 2px;
    margin: -4px -10px -6px;
  }
  .at-room .links {
    display: grid;
    grid-template-columns: auto auto;
    justify-content: stretch;
    margin-top: 0;
    padding-top: 6px;
    border-top: 1px solid var(--line);
  }
  .at-room .links > :nth-child(odd):last-child {
    grid-column: span 2;
  }
  .links button {
    min-height: 30px;
    padding: 0 7px;
    font-size: 13px;
    color: var(--muted);
  }
  .links button:not(:hover) {
    background: none;
  }
  .dialog .aside {
    font-size: 13px;
    color: var(--muted);
  }
  .room-terms {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 12px;
    font-size: 12px;
  }
  .room-terms li {
    display: flex;
    font-weight: 400;
  }
  .room-terms li::before {
    content: '•' / '';
    margin-right: 5px;
    color: var(--muted);
  }
  .at-code input {
    letter-spacing: 0.08em;
  }
  button.own-room {
    justify-content: space-between;
    text-align: left;
  }
  .own-room small {
    flex: none;
    color: var(--muted);
  }
  .own-room .turn {
    padding: 1px 8px;
    border-radius: 9px;
    color: var(--on-accent);
    background: var(--accent);
  }
  .patience {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  .spinner {
    flex: none;
    width: 16px;
    height: 16px;
    border: 2px solid;
    border-right-color: transparent;
    border-radius: 50%;
  }
  @container (max-height: 440px) or (max-width: 340px) {
    .veil {
      padding: 4px;
    }
    .dialog form {
      padding: 10px 12px;
      --space: 8px;
    }
    .dialog h2 {
      font-size: 16px;
    }
  }
  @container (max-height: 440px) and (min-width: 540px) {
    .dialog:is(.at-room, .at-set-up) form {
      width: 680px;
    }
    .dialog:is(.at-room, .at-set-up) .body {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      align-items: start;
      column-gap: 16px;
    }
  }
`;

const peopleStyles = css`
  .invite {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 6px 0;
    padding: 10px;
    border-radius: calc(var(--radius) * 0.75);
    background: var(--well);
  }
  .invite > :not(.qr) {
    grid-column: 2;
  }
  .invite .qr {
    grid-area: 1 / 1 / 4;
    width: clamp(92px, 31cqw, 128px);
    height: auto;
    margin-right: 10px;
    border-radius: 8px;
    fill: #000;
    stroke: none;
    shape-rendering: crispEdges;
    background: #fff;
    forced-color-adjust: none;
  }
  .invite .code {
    gap: 0;
  }
  .code b {
    font: 700 clamp(16px, 6cqw, 24px) / 1.15 var(--mg-mono-font, ui-monospace, monospace);
    letter-spacing: 0.04em;
    white-space: nowrap;
    -webkit-user-select: all;
    user-select: all;
  }
  .invite input {
    width: 100%;
    min-height: 26px;
    padding: 0 7px;
    border: 0;
    border-radius: 7px;
    font: inherit;
    font-size: 12px;
    text-overflow: ellipsis;
    color: var(--muted);
    background: var(--surface);
    -webkit-user-select: text;
    user-select: text;
  }
  .invite .row {
    gap: 6px;
  }
  .invite button {
    flex: auto;
    gap: 4px;
    padding: 0 6px;
    font-size: 13px;
    white-space: nowrap;
  }
  .invite button svg {
    width: 16px;
  }
  .company {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }
  .people {
    padding: 0;
  }
  .people li {
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: 36px;
    white-space: nowrap;
  }
  .people i {
    display: grid;
    flex: none;
    place-content: center;
    width: 28px;
    height: 28px;
    margin-right: 2px;
    border-radius: 50%;
    overflow: hidden;
    font-style: normal;
    font-weight: 700;
    text-transform: uppercase;
    color: #141626;
    background: var(--hue);
  }
  .people b {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .people :is(small, em, span, .vacant) {
    color: var(--muted);
  }
  .people span svg {
    display: block;
    width: 15px;
  }
  .people em {
    margin-left: auto;
    font-size: 12px;
    font-style: normal;
    font-weight: 600;
  }
  .people .ready em {
    padding: 1px 8px;
    border-radius: 9px;
    color: #141626;
    background: var(--green);
  }
  .people strong {
    min-width: 24px;
    font-size: 16px;
    text-align: center;
  }
  .people :is(.away, .vacant) i {
    border: 2px dashed var(--muted);
    color: var(--muted);
    background: none;
  }
  .people button.quiet {
    width: 28px;
    min-height: 28px;
  }
  .people button svg {
    width: 15px;
  }
`;

const noticeStyles = css`
  .room-notice,
  .tray {
    position: absolute;
    z-index: 5;
    border-radius: calc(var(--radius) * 0.75);
    box-shadow:
      0 0 0 1px var(--line),
      0 4px 16px #0004;
  }
  .room-notice {
    inset: 4px auto auto 4px;
    display: flex;
    align-items: center;
    gap: 8px;
    max-width: calc(100% - 8px);
    min-height: 36px;
    padding: 3px 12px;
    overflow-wrap: anywhere;
    font-size: 13px;
    font-weight: 600;
    line-height: 1.15;
    color: var(--surface);
    background: var(--text);
    pointer-events: none;
  }
  .veil ~ .room-notice {
    left: 50%;
    width: max-content;
    translate: -50%;
  }
  /* A question or the result has taken the HUD's place. */
  .hud-covered > .room-notice {
    inset-block: auto 4px;
  }
  .room-notice.lost {
    color: #141626;
    background: var(--yellow);
  }
  svg.face {
    width: 28px;
    height: 28px;
    stroke: #3a2a00;
    stroke-width: 1.5;
  }
  .face circle {
    fill: var(--yellow);
    stroke: none;
  }
  .room-notice .face {
    margin-left: -7px;
  }
  .tray {
    inset: calc(max(var(--hud), 34px) + var(--edge)) var(--edge) auto auto;
    display: grid;
    grid-template-columns: repeat(3, auto);
    padding: 4px;
    outline: 0;
    background: var(--surface);
  }
  .tray button {
    flex-direction: column;
    gap: 2px;
    padding: 6px;
    font-size: 12px;
  }
  .tray button:not(:hover) {
    background: none;
  }
  @media (prefers-reduced-motion: no-preference) {
    .spinner {
      animation: room-spin 1s linear infinite;
    }
    .room-notice {
      animation: room-arrive 0.18s ease-out;
    }
  }
  @keyframes room-spin {
    to {
      rotate: 1turn;
    }
  }
  @keyframes room-arrive {
    from {
      scale: 0.8;
    }
  }
`;

export const roomStyles = css`
  ${dialogStyles}${peopleStyles}${noticeStyles}
`;
