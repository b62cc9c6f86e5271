import { css } from 'lit';

/** Tokens, type, and the frame around the screens. */
export const baseStyles = css`
  .center {
    --own-accent: #f8bd45;
    --felt: var(--mg-felt, #15734b);
    --serif: var(--mg-serif, ui-serif, Charter, Georgia, 'Noto Serif', serif);
    /* The accent and the signal colours, dark or light enough to be read as text. */
    --ink: light-dark(color-mix(in srgb, var(--accent) 48%, #000), var(--accent));
    --good: light-dark(color-mix(in srgb, var(--green) 52%, #000), var(--green));
    --bad: light-dark(color-mix(in srgb, var(--red) 68%, #000), color-mix(in srgb, var(--red) 80%, #fff));
    --tint: color-mix(in srgb, var(--text) 7%, transparent);
    position: relative;
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow: clip;
    isolation: isolate;
    overflow-wrap: anywhere;
    background: var(--board);
  }
  h3,
  h4,
  dl,
  dd {
    margin: 0;
  }
  h2,
  .name {
    font: 600 clamp(23px, 4cqw, 30px) / 1.15 var(--serif);
    letter-spacing: -0.01em;
  }
  h3 {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 2px 12px;
    font-size: 16px;
  }
  h2:focus-visible,
  h3:focus-visible {
    outline: 0;
  }
  h4,
  .eyebrow {
    font-size: 11px;
    font-weight: 700;
    letter-spacing: 0.08em;
    text-transform: uppercase;
    color: var(--muted);
  }
  .eyebrow {
    color: var(--ink);
  }
  .prose {
    font: 16px/1.5 var(--serif);
    white-space: pre-line;
  }
  small {
    font-size: 12px;
    font-weight: 400;
  }
  code {
    font:
      12px/1.5 ui-monospace,
      monospace;
    -webkit-user-select: all;
    user-select: all;
  }
  em {
    padding: 1px 6px;
    border-radius: 6px;
    font-style: normal;
    font-weight: 600;
    white-space: nowrap;
    color: var(--text);
    background: var(--tint);
  }
  em.playing {
    background: color-mix(in srgb, var(--green) 24%, transparent);
  }
  .muted,
  .lines small {
    color: var(--muted);
  }

  .toolbar {
    z-index: 3;
    display: flex;
    flex: none;
    align-items: center;
    gap: 2px;
    min-height: 46px;
    padding: 0 6px;
    border-bottom: 1px solid var(--line);
    white-space: nowrap;
    background: var(--surface);
  }
  .toolbar > button {
    min-width: 0;
    padding: 0 10px;
  }
  .toolbar button > span {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .toolbar > .disclosure {
    margin-left: auto;
  }
  .toolbar > .disclosure > button:not(:hover),
  button.plain:not(:hover),
  nav button:not(:hover) {
    color: var(--muted);
    background: none;
  }
  .toolbar > .disclosure > button {
    padding: 0 8px;
  }
  .brand {
    padding: 0 18px 0 14px;
    font: 600 17px var(--serif);
  }
  nav {
    display: flex;
    flex: 1;
    align-self: stretch;
  }
  nav button,
  nav button:active {
    border-radius: 0;
    scale: 1;
    outline-offset: -3px;
  }
  nav button[aria-current] {
    color: var(--text);
    background: none;
    box-shadow: inset 0 -3px var(--accent);
  }
  button.back {
    gap: 2px;
    padding-left: 2px;
  }
  .head .back {
    margin: -8px 0 2px -8px;
  }

  .screen {
    position: relative;
    flex: 1;
    min-height: 0;
  }
  .scrolling {
    /* Pages of different lengths would shift against each other if the scrollbar came and went. */
    overflow: auto scroll;
    scroll-padding-bottom: 72px;
  }
  .framed ::part(frame) {
    border-color: transparent;
    border-radius: 0;
  }
  .framed [data-halted]::part(overlay) {
    display: none;
  }
  .framed .toolbar {
    min-height: 0;
    padding: 0;
    border: 0;
  }
  .framed .toolbar .disclosed {
    max-width: min(340px, 96cqw);
    max-height: calc(100cqh - 48px);
    padding: 6px;
  }
  .framed .toolbar > button,
  .framed .disclosure > button {
    max-width: clamp(160px, 24cqw, 280px);
    min-height: 30px;
  }
  .page,
  .stack {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 12px;
  }
  .page {
    gap: 16px;
    max-width: 1080px;
    margin: auto;
    padding: clamp(12px, 3cqw, 28px);
  }
  .head,
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 8px;
  }
  .head {
    justify-content: space-between;
  }
  .head h2 {
    margin-bottom: 3px;
  }
  .card {
    padding: clamp(14px, 2.4cqw, 22px);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 270px), 1fr));
    gap: 12px;
  }
  .empty {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 14px;
    padding: 44px 20px;
    text-align: center;
  }

  .warning,
  .notice {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 6px 6px 6px 12px;
  }
  .warning {
    font-size: 13px;
    background: color-mix(in srgb, var(--orange) 24%, var(--surface));
  }
  .warning p,
  .notice span {
    flex: 1;
  }
  .offer {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: flex-end;
    gap: 4px 10px;
    padding: 6px 6px 6px 12px;
    border-top: 1px solid var(--line);
    font-size: 13px;
    background: var(--surface);
  }
  .offer p {
    flex: 1 1 220px;
  }
  /* A bar of its own, so that it covers no control, least of all the one to try again with. */
  .notice {
    padding-block: 2px;
    border-bottom: 1px solid;
    font-size: 13px;
    color: var(--good);
  }
  .notice.refused {
    color: var(--bad);
  }
  .notice span {
    color: var(--text);
  }

  @container (width < 720px) {
    .brand {
      display: none;
    }
    nav button {
      padding: 0 8px;
    }
    .framed .back > span {
      display: none;
    }
    .framed .toolbar > button {
      max-width: 56px;
      padding: 0 4px;
      font-size: 11px;
      line-height: 1.1;
      white-space: normal;
    }
  }
  @container (width < 560px) {
    nav button {
      flex: auto;
      flex-direction: column;
      gap: 0;
      min-width: 0;
      padding: 4px 2px 6px;
      font-size: 11px;
    }
    .warning svg {
      display: none;
    }
    .warning,
    .warning button {
      padding-inline: 8px;
      font-size: 12px;
    }
    nav + .exit {
      max-width: 16%;
      padding: 0 2px;
      font-size: 11px;
      white-space: normal;
    }
  }
`;
