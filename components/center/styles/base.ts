import { css } from 'lit';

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
    overflow: auto;
    scroll-padding-bottom: 72px;
  }
  .fitted {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    padding: 6px;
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

  button[aria-disabled='true'] {
    opacity: 0.55;
    cursor: default;
    transition: opacity 0s 0.15s;
  }
  button.danger {
    color: var(--bad);
    background: color-mix(in srgb, var(--red) 14%, var(--surface));
    box-shadow: inset 0 0 0 1px;
  }
  .file {
    display: inline-grid;
  }
  .field {
    display: grid;
    gap: 4px;
    min-width: 0;
  }
  .field > span {
    font-size: 12px;
    font-weight: 600;
    color: var(--muted);
  }
  input:not([type='range'], [type='radio'], [type='checkbox']),
  select,
  textarea {
    width: 100%;
    min-height: 36px;
    padding: 7px 10px;
    border: 1px solid color-mix(in srgb, var(--muted) 55%, var(--surface));
    border-radius: calc(var(--radius) * 0.6);
    font: inherit;
    color: inherit;
    background: var(--cell);
  }
  /* Beside a paler accent, browsers paint the rest of the track black. */
  .center :is([type='range'], progress) {
    accent-color: light-dark(color-mix(in srgb, var(--accent) 70%, #000), var(--accent));
  }
  textarea {
    resize: vertical;
  }
  ::placeholder {
    color: var(--muted);
  }
  .check {
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: 30px;
  }
  .confirmation:has([role]) {
    flex-basis: 100%;
    order: 1;
  }
  .confirmation > div {
    display: grid;
    gap: 10px;
    padding: 12px;
    border-radius: calc(var(--radius) * 0.75);
    background: var(--tint);
  }
  .confirmation code {
    display: block;
    margin-top: 6px;
  }
  .disclosed .confirmation > button {
    width: 100%;
    color: var(--bad);
    background: var(--tint);
  }

  .list {
    margin: 0;
    list-style: none;
  }
  .list:not(.card) {
    padding: 0;
  }
  .more {
    grid-column: 1 / -1;
    text-align: center;
  }
  .rows {
    padding-block: 2px;
  }
  .rows > li {
    padding: 11px 0;
  }
  .rows > li + li {
    border-top: 1px solid var(--line);
  }
  .entry {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 8px 10px;
  }
  .entry > .lines {
    flex: 1 1 170px;
  }
  .lines {
    display: grid;
    gap: 2px;
    min-width: 0;
  }
  .lines > b,
  .rates small {
    overflow: hidden;
    white-space: nowrap;
    text-overflow: ellipsis;
  }
  .faces {
    display: flex;
  }
  :is(.faces, .person, .seat, .conflict) mg-portrait {
    width: 40px;
    border-radius: 50%;
    background: color-mix(in srgb, var(--felt) 35%, var(--board));
  }
  .faces mg-portrait {
    box-shadow: 0 0 0 2px var(--surface);
  }
  .faces mg-portrait + * {
    margin-left: -14px;
  }
  .meters {
    display: grid;
    grid-template-columns: auto minmax(100px, 1fr);
    gap: 8px 14px;
    font-size: 13px;
  }
  .meters dd {
    display: grid;
    grid-template-columns: 1fr 3em;
    align-items: center;
    font-weight: 600;
    font-variant-numeric: tabular-nums;
    text-align: right;
  }
  .bar,
  .bar i {
    display: block;
    height: 6px;
    border-radius: 3px;
    background: var(--line);
  }
  .bar i {
    background: var(--accent);
  }
  .key {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 16px;
    font-size: 12px;
  }
  .key span {
    display: flex;
    align-items: center;
    gap: 6px;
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
  .notices {
    position: absolute;
    z-index: 2;
    inset: 54px 10px auto;
    display: grid;
    justify-items: center;
    pointer-events: none;
  }
  .notice {
    max-width: 520px;
    border: 1px solid;
    border-radius: calc(var(--radius) * 0.75);
    color: var(--good);
    background: var(--surface);
    box-shadow: 0 8px 28px #0005;
    pointer-events: auto;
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
  }
  @container (width < 560px) {
    nav button {
      flex: 1;
      flex-direction: column;
      gap: 0;
      min-width: 0;
      padding: 4px 2px 6px;
      font-size: 11px;
    }
    .toolbar > .disclosure > button > span {
      display: none;
    }
    nav + .exit {
      max-width: 22%;
      padding: 0 4px;
      font-size: 11px;
      white-space: normal;
    }
  }
  /* A phone zooms in on a field with smaller text. */
  @media (pointer: coarse) {
    .center :is(input, select, textarea) {
      font-size: 16px;
    }
  }
  @media (forced-colors: active) {
    [aria-pressed='true'],
    [aria-current] {
      outline: 2px solid Highlight;
    }
    .bar,
    .range,
    .key,
    .interval {
      forced-color-adjust: none;
    }
  }
`;
