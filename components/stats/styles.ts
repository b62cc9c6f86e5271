import { css } from 'lit';

export const statsStyles = css`
  .stats {
    position: absolute;
    inset: 0;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    font-variant-numeric: tabular-nums;
  }
  .page {
    position: relative;
    display: flex;
    flex-direction: column;
    height: 100%;
    padding: 14px 16px;
    overflow: auto;
    scroll-padding: 14px;
  }
  .page[inert] {
    visibility: hidden;
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
  }
  h2,
  h3,
  h4 {
    margin: 0 auto 0 0;
    font-size: 15px;
  }
  h2 {
    font-size: 19px;
  }
  h4 {
    font-size: 13px;
  }
  small,
  dt,
  summary,
  thead th,
  .caption,
  .key,
  .months,
  .axis {
    font-size: 12px;
    font-weight: 400;
    color: var(--muted);
  }
  .files {
    display: flex;
    gap: 6px;
  }
  .files button {
    padding: 0 12px 0 9px;
  }
  .files svg,
  .watch svg {
    width: 16px;
    height: 16px;
  }
  .notice:not(:empty) {
    margin-top: 12px;
  }

  .columns,
  .overview,
  .records {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 10px;
  }
  .columns {
    gap: 18px;
    margin-top: 12px;
  }
  .totals {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 8px;
    margin: 0;
  }
  .totals div,
  .calendar {
    padding: 10px 12px;
    border-radius: var(--radius);
    background: var(--well);
  }
  .totals div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: flex-end;
  }
  dd {
    display: flex;
    align-items: center;
    gap: 3px;
    margin: 0;
    font-size: 22px;
    font-weight: 700;
  }
  dd svg {
    color: var(--muted);
  }
  .totals .lit {
    background: color-mix(in srgb, var(--orange) 16%, var(--surface));
  }
  .lit svg {
    color: var(--orange);
    fill: var(--yellow);
  }

  .caption {
    overflow: hidden;
    white-space: nowrap;
    text-overflow: ellipsis;
  }
  .calendar header {
    gap: 0;
  }
  .calendar .quiet {
    margin-block: -6px;
  }
  [aria-disabled='true'] {
    opacity: 0.35;
    cursor: default;
  }
  .months {
    position: relative;
    height: 17px;
    margin-top: 8px;
  }
  .months span {
    position: absolute;
    white-space: nowrap;
  }
  .calendar > svg {
    display: block;
    width: 100%;
    height: auto;
    overflow: visible;
  }
  .day {
    color: color-mix(in srgb, var(--accent) var(--depth), var(--well));
    fill: currentColor;
    stroke-width: 3.4;
  }
  .shade-0 {
    color: color-mix(in srgb, var(--text) 9%, var(--well));
  }
  .shade-1 {
    --depth: 50%;
  }
  .shade-2 {
    --depth: 75%;
  }
  .shade-3 {
    --depth: 100%;
  }
  .daily {
    color: var(--text);
    stroke-width: 2.6;
  }
  .ring {
    stroke-width: 0.9;
  }
  .key {
    float: right;
    display: flex;
    align-items: center;
    gap: 5px;
    height: 28px;
    margin-top: 4px;
  }
  .key i {
    width: 11px;
    height: 11px;
    border-radius: 3px;
    background: radial-gradient(circle, var(--text) 1.5px, var(--accent) 2px);
  }
  details {
    margin: 4px 0 -4px;
  }
  summary {
    width: fit-content;
    line-height: 28px;
    cursor: pointer;
  }
  table {
    width: 100%;
    border-collapse: collapse;
  }
  th,
  td {
    padding: 4px 8px 4px 0;
    text-align: left;
  }
  tbody tr {
    border-top: 1px solid color-mix(in srgb, var(--text) 10%, transparent);
  }
  details td {
    font-size: 12px;
  }

  .record {
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--hue) 10%, var(--surface));
    --ink: color-mix(in srgb, var(--hue) 78%, var(--text));
  }
  button.head {
    width: 100%;
    gap: 10px;
    padding: 9px 12px;
    border-radius: inherit;
    text-align: left;
    scale: none;
  }
  button.head:not(:hover) {
    background: none;
  }
  .icon {
    --size: 40px;
  }
  .name,
  .best {
    display: grid;
    overflow-wrap: anywhere;
  }
  .name {
    flex: 1;
  }
  .best {
    text-align: right;
  }
  .best b {
    font-size: 17px;
    line-height: 1.1;
  }
  .head > svg {
    color: var(--muted);
  }
  .head[aria-expanded='true'] > svg {
    rotate: 180deg;
  }
  .detail {
    padding: 2px 12px 10px;
  }
  .levels tbody tr {
    height: 41px;
  }
  .levels tbody th {
    font-weight: 600;
  }
  .levels tr > :last-child {
    width: 0;
    padding-right: 0;
  }
  .wins {
    display: block;
    padding-bottom: 8px;
    font-size: 12px;
    white-space: nowrap;
  }
  .wins::after {
    content: '';
    display: block;
    height: 6px;
    margin: 2px 0 -6px;
    border-radius: 3px;
    background: linear-gradient(90deg, var(--ink) var(--share), #8884 0);
  }
  .watch,
  .choices button {
    min-height: 32px;
    padding: 0 10px;
    font-size: 12px;
    white-space: nowrap;
  }
  .watch svg {
    fill: currentColor;
  }
  .detail header {
    margin: 10px 0 4px;
  }
  .choices {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }
  .choices [aria-pressed='true'] {
    color: var(--on-accent);
    background: var(--hue);
  }
  .chart .caption {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 12px;
  }
  .caption b {
    font-size: 15px;
    color: var(--text);
  }
  .plot {
    display: grid;
    grid-template: 110px / auto minmax(0, 1fr);
    gap: 10px;
    margin: 14px 6px 10px 0;
  }
  .axis {
    display: grid;
    align-content: space-between;
    margin-block: -8px;
    text-align: right;
  }
  .plot svg {
    width: 100%;
    height: 100%;
    overflow: visible;
    color: var(--ink);
  }
  .plot path {
    vector-effect: non-scaling-stroke;
  }
  .grid {
    color: color-mix(in srgb, var(--text) 12%, transparent);
    stroke-width: 1;
  }
  .area {
    fill: var(--hue);
    opacity: 0.2;
    stroke: none;
  }
  .dots {
    stroke-width: 6;
  }
  .halo {
    color: var(--surface);
    stroke-width: 14;
  }
  .pointed {
    stroke-width: 10;
  }

  .bars {
    --hue: var(--teal);
  }
  .bars :nth-child(2) {
    height: 54px;
    --hue: var(--blue);
  }
  .bars :nth-child(3) {
    height: 42px;
    --hue: var(--purple);
  }
  .bars :nth-child(4) {
    height: 78px;
    --hue: var(--orange);
  }

  .viewer {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }
  .viewer > button {
    justify-self: start;
    margin: 8px;
    padding-left: 8px;
  }

  @container (width < 440px) {
    .totals {
      grid-template-columns: 1fr 1fr;
    }
    .watch span {
      display: none;
    }
  }
  @container (width < 310px) {
    .page {
      padding-inline: 8px;
    }
    .head .icon,
    .levels small,
    .key {
      display: none;
    }
    .levels {
      font-size: 12px;
    }
    .watch {
      padding: 0 6px;
    }
  }
  @container (width >= 760px) and (height >= 440px) {
    .overview:not(:has([open])) {
      position: sticky;
      top: 0;
      align-self: start;
    }
  }
  @container (width >= 760px) {
    .columns {
      grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    }
    .totals {
      grid-template-columns: 1fr 1fr;
    }
  }
  @media (forced-colors: active) {
    .calendar > svg,
    .wins::after,
    .key i {
      forced-color-adjust: none;
    }
    .ring,
    .plot svg {
      color: CanvasText;
    }
  }
`;
