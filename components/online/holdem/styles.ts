import { css } from 'lit';

export const peopleStyles = css`
  .absence,
  .seat-clock > span {
    position: absolute;
    z-index: 2;
    bottom: calc(100% - 0.1em);
    left: -0.3em;
    padding: 0.05em 0.45em;
    border-radius: 1em;
    font-weight: 700;
    box-shadow: 0 0.1em 0.3em #0006;
  }
  .absence {
    font-size: 0.95em;
    background: #454b5e;
  }
  .seat:has(.absence) mg-portrait {
    filter: grayscale(1);
    opacity: 0.55;
  }
  .plate:has(.seat-clock) .absence {
    bottom: calc(100% + 1.3em);
  }
  .seat-clock {
    --time: var(--amber);
    position: absolute;
    inset: 0;
  }
  .seat-clock > span {
    display: flex;
    align-items: baseline;
    gap: 0.2em;
    color: var(--on-amber);
    background: var(--time);
  }
  .own .seat-clock > span,
  .own .absence {
    bottom: 0.7em;
    left: calc(100% + 0.5em);
  }
  /* The dock has the viewer's own bar. */
  .own .seat-clock i,
  .own .plate:has(.seat-clock) .absence {
    display: none;
  }
  .seat-clock em {
    font-size: 0.9em;
    font-style: normal;
    font-weight: 500;
  }
  .banked em,
  .late em {
    font: inherit;
  }
  .seat-clock.banked {
    --time: #8fd3ff;
  }
  .seat-clock.late {
    --time: #ff8a8a;
  }
  .seat-clock i {
    position: absolute;
    inset: auto 0.2em -0.75em;
    height: 0.32em;
    border-radius: 1em;
    background: var(--time);
    transform-origin: left;
    animation: run-out linear;
  }

  .table-note {
    position: absolute;
    z-index: 3;
    top: 0;
    left: 0;
    max-width: min(45%, 240px);
    font-size: 12px;
    font-weight: 600;
    line-height: 1.2;
    pointer-events: none;
  }
  .table-note:not(:empty) {
    padding: 3px 8px;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--surface);
  }

  .requests {
    display: flex;
    gap: 6px;
  }
  .requests:not(:has(button)) {
    display: none;
  }
  .requests button {
    flex: auto;
    padding: 0 8px;
    line-height: 1.1;
  }
  .ledger {
    width: 100%;
    border-spacing: 0;
    font-variant-numeric: tabular-nums;
  }
  .ledger :is(th, td) {
    padding: 2px 0 2px 10px;
    text-align: end;
    white-space: nowrap;
  }
  .ledger th:first-child {
    width: 100%;
    max-width: 0;
    padding-left: 0;
    overflow: hidden;
    text-align: start;
    text-overflow: ellipsis;
  }
  .ledger thead th {
    font-weight: 500;
    vertical-align: bottom;
    white-space: normal;
    color: var(--muted);
  }
  .standings .net {
    min-width: 3.6em;
    text-align: end;
  }
  .standings ol {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 270px), 1fr));
  }
  /* Beside the table, the name needs the room of the stack. */
  @container (min-width: 500px) and ((max-height: 345px) or (min-aspect-ratio: 1.9)) {
    .standings li > :has(+ .net) {
      display: none;
    }
  }
  .net.up {
    color: color-mix(in srgb, var(--green) 60%, var(--text));
  }
  .net.down {
    color: color-mix(in srgb, var(--red) 65%, var(--text));
  }
`;
