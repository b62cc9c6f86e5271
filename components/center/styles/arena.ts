import { css } from 'lit';

/** The Arena's form and its reports. */
export const arenaStyles = css`
  .entrants .list {
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 230px), 1fr));
    gap: 6px;
    max-height: 430px;
    overflow-y: auto;
  }
  .entrants .person::after {
    content: '';
    flex: none;
    width: 18px;
    height: 18px;
    margin-left: auto;
    border-radius: 5px;
    font-size: 12px;
    line-height: 18px;
    text-align: center;
    box-shadow: inset 0 0 0 1.5px var(--muted);
  }
  .entrants .person[aria-pressed='true']::after {
    content: '✓' / '';
    color: var(--on-accent);
    background: var(--accent);
    box-shadow: none;
  }
  .run {
    justify-content: end;
    padding-top: 14px;
    border-top: 1px solid var(--line);
  }
  .run > :first-child {
    flex: 1 1 140px;
  }
  progress {
    width: 100%;
    accent-color: var(--ink);
  }

  .headline {
    padding: 2px 0 2px 16px;
    border-left: 3px solid var(--accent);
    font-size: clamp(16px, 2.3cqw, 21px);
  }
  .report {
    font-variant-numeric: tabular-nums;
  }
  .winning {
    --tone: var(--good);
  }
  .losing {
    --tone: var(--bad);
  }
  .noise {
    --tone: var(--muted);
  }
  .rates li {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 7fr) 8.5em;
    align-items: center;
    gap: 10px;
    min-height: 46px;
  }
  .rate {
    white-space: nowrap;
    text-align: right;
  }
  .rate b {
    color: var(--tone);
  }
  .interval {
    position: relative;
    align-self: stretch;
    background: linear-gradient(var(--muted) 0 0) center / 1px 100% no-repeat;
  }
  .interval > * {
    position: absolute;
    top: calc(50% - 5px);
    height: 10px;
    border-radius: 5px;
    background: var(--tone);
  }
  .interval i {
    opacity: 0.35;
  }
  .interval b {
    width: 10px;
    margin-left: -5px;
  }
  .verdicts {
    display: grid;
    gap: 4px;
    margin: 0;
    padding: 12px 0 0 18px;
    border-top: 1px solid var(--line);
    font-size: 13px;
    color: var(--muted);
  }
  .chart {
    display: grid;
    grid-template: clamp(170px, 30cqw, 280px) auto / auto minmax(0, 1fr);
    gap: 8px;
    padding-top: 8px;
    font-size: 11px;
    line-height: 12px;
    white-space: nowrap;
    color: var(--muted);
  }
  .ticks {
    display: grid;
    align-content: space-between;
    margin: -6px 0;
    text-align: right;
  }
  .axis {
    display: flex;
    grid-column: 2;
    justify-content: space-between;
  }
  .chart svg {
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  .chart path {
    vector-effect: non-scaling-stroke;
  }
  .series {
    stroke: light-dark(color-mix(in srgb, var(--hue) 80%, #000), var(--hue));
  }
  .rule,
  .zero {
    stroke-width: 1;
  }
  .rule {
    stroke: var(--line);
  }
  .key svg {
    width: 34px;
    height: 8px;
  }
  .grid {
    overflow-x: auto;
  }
  table {
    width: 100%;
    border-spacing: 2px;
    font-size: 13px;
    text-align: center;
    overflow-wrap: normal;
  }
  th {
    min-width: 62px;
    max-width: 130px;
    padding: 4px 6px;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  thead th {
    font-size: 12px;
    color: var(--muted);
  }
  th:first-child {
    position: sticky;
    left: 0;
    padding-left: 0;
    text-align: left;
    background: var(--surface);
  }
  td {
    padding: 6px 8px;
    border-radius: 6px;
    white-space: nowrap;
    color: var(--tone);
    background: color-mix(in srgb, var(--text) 4%, transparent);
  }
  td:is(.winning, .losing) {
    font-weight: 700;
    background: color-mix(in srgb, var(--tone) 12%, transparent);
  }
  td small {
    display: block;
    font-size: 11px;
  }
  @container (width < 560px) {
    .rates li {
      grid-template: auto 18px / minmax(0, 1fr) auto;
      gap: 0 10px;
      margin-bottom: 8px;
    }
    .interval {
      grid-area: 2 / span 2;
    }
  }
`;
