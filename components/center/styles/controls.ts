import { css } from 'lit';

/** Buttons, fields, lists and meters, as every screen uses them. */
export const controlStyles = css`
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
  input:not([type='range'], [type='radio'], [type='checkbox']),
  select,
  textarea {
    width: 100%;
    min-height: 36px;
    padding: 7px 10px;
    border: 1px solid color-mix(in srgb, var(--muted) 60%, var(--line));
    border-radius: calc(var(--radius) * 0.75);
    outline-offset: -2px;
    font: inherit;
    color: inherit;
    background: var(--cell);
  }
  textarea {
    resize: vertical;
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
    justify-content: center;
    width: 66px;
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

  /* A phone zooms in on a field with smaller text. */
  @media (pointer: coarse) {
    .center :is(input, select, textarea) {
      font-size: 16px;
    }
  }
  @media (forced-colors: active) {
    .bar,
    .range,
    .key,
    .interval {
      forced-color-adjust: none;
    }
  }
`;
