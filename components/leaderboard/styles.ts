import { css } from 'lit';

export const leaderboardStyles = css`
  .leaderboard {
    position: absolute;
    inset: 0;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    font-variant-numeric: tabular-nums;
    --edge: 14px;
    --silver: #c8cedd;
    --bronze: #e5a672;
  }
  .page,
  .aside {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
  }
  .page {
    gap: 10px;
    padding: var(--edge) var(--edge) 10px;
  }
  .page[inert] {
    visibility: hidden;
  }
  small,
  .about,
  .summary {
    color: var(--muted);
  }
  .heading,
  .periods,
  .stepper,
  .bar,
  li {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  .heading .icon {
    --size: 40px;
  }
  h2 {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
    font-size: 17px;
    line-height: 1.2;
  }
  h2 > * {
    display: block;
  }
  bdi,
  li b {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  small {
    font-size: 12px;
    font-weight: 500;
  }
  select {
    max-width: 32%;
    height: 36px;
    padding: 0 6px;
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) * 0.75);
    font: inherit;
    font-weight: 600;
    text-overflow: ellipsis;
    color: inherit;
    background: var(--cell);
  }
  .teams-button {
    position: relative;
    padding: 0 10px;
  }
  .periods {
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 2px 8px;
  }
  .choice label {
    flex: auto;
    padding-inline: 10px;
  }
  .stepper {
    justify-content: space-between;
    gap: 0;
  }
  .stepper b {
    min-width: 5em;
    font-size: 13px;
    text-align: center;
  }
  [aria-disabled='true'] {
    opacity: 0.35;
  }

  .entries {
    position: relative;
    min-height: 0;
    overflow: auto;
    scroll-padding-block: 30px 40px;
    scrollbar-width: thin;
  }
  .entries :focus-visible {
    outline-offset: -2px;
  }
  table {
    width: 100%;
    border-spacing: 0;
    font: inherit;
    color: inherit;
  }
  th,
  td {
    height: 35px;
    padding: 0 6px;
    text-align: right;
    white-space: nowrap;
  }
  thead th {
    position: sticky;
    z-index: 1;
    top: 0;
    height: 26px;
    border-bottom: 1px solid var(--line);
    font-size: 12px;
    font-weight: 600;
    color: var(--muted);
    background: var(--surface);
  }
  .player,
  tbody th {
    width: 100%;
    max-width: 0;
    text-align: left;
  }
  tbody th {
    font-weight: 600;
  }
  tbody th div {
    display: flex;
    align-items: baseline;
    gap: 6px;
  }
  .rank,
  .uses {
    text-align: center;
  }
  .rank span {
    display: inline-block;
    min-width: 24px;
    border-radius: 12px;
    font-size: 13px;
    font-weight: 700;
    line-height: 24px;
    color: var(--muted);
  }
  .rank :is(.gold, .silver, .bronze) {
    color: #141626;
    background: var(--yellow);
    box-shadow: inset 0 -2px #0002;
  }
  .rank .silver {
    background: var(--silver);
  }
  .rank .bronze {
    background: var(--bronze);
  }
  .by-score td.score,
  .by-time td.time {
    font-size: 15px;
    font-weight: 700;
  }
  .by-score td.time,
  .by-time td.score,
  td.day {
    font-size: 13px;
    color: var(--muted);
  }
  td.uses {
    padding: 0;
  }
  .uses button {
    vertical-align: middle;
  }
  .uses svg {
    width: 18px;
    height: 18px;
  }
  tbody tr:nth-child(even) > * {
    background: var(--well);
  }
  tbody tr > :first-child {
    border-radius: 9px 0 0 9px;
  }
  tbody tr > :last-child {
    border-radius: 0 9px 9px 0;
  }
  tbody tr.gap > * {
    border-top: 2px dotted var(--muted);
    border-radius: 0;
  }
  /* It stays in view while the places above it scroll. */
  tbody tr.own > * {
    position: sticky;
    bottom: 0;
    background: color-mix(in srgb, var(--accent) 20%, var(--surface));
  }
  .own :is(small, td.score, td.time, td.day, .rank span:not([class])) {
    color: var(--text);
  }
  .more {
    width: 100%;
    margin-top: 6px;
  }
  .summary {
    font-size: 12px;
    text-align: center;
  }
  .problem {
    font-weight: 600;
    color: light-dark(#b3261e, #ff9f9a);
  }

  .podium i {
    width: 34px;
    height: 42px;
    --hue: var(--silver);
  }
  .podium :nth-child(2) {
    height: 64px;
    --hue: var(--yellow);
  }
  .podium :last-child {
    height: 28px;
    --hue: var(--bronze);
  }
  .loading .podium i {
    background: var(--board);
  }

  .bar {
    gap: 4px;
    padding: 8px;
  }
  .viewer {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  }
  .viewer mg-game {
    margin: 0 -1px -1px;
    height: auto;
  }
  .team-list {
    display: flex;
    flex-direction: column;
    gap: 14px;
    flex: 1;
    padding: 4px max(var(--edge), 50% - 260px) var(--edge);
    overflow: auto;
  }
  .note:empty {
    margin-bottom: -14px;
  }
  ul {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    margin: 0;
    padding: 0;
  }
  li {
    flex-wrap: wrap;
    gap: 6px;
    padding: 8px 8px 8px 12px;
    border-radius: calc(var(--radius) * 0.75);
    background: var(--well);
  }
  .ways {
    display: flex;
    gap: 6px;
  }
  li > :first-child {
    flex: 1 1 150px;
    min-width: 0;
  }
  li button {
    padding: 0 10px;
  }
  code {
    font: inherit;
    font-weight: 700;
    color: var(--text);
    -webkit-user-select: all;
    user-select: all;
  }
  .forms {
    display: grid;
    grid-template-columns: minmax(0, 1fr) fit-content(45%);
    gap: 14px 8px;
  }
  .forms form {
    display: grid;
    grid-column: span 2;
    grid-template-columns: subgrid;
    align-items: end;
  }
  form button {
    min-width: 84px;
    min-height: 38px;
  }
  .invitation {
    grid-template-columns: min(100%, 320px);
  }
  .invitation > :is(.field, button) {
    width: 100%;
  }

  @container (width < 420px) {
    .leaderboard {
      --edge: 10px;
    }
    .day {
      display: none;
    }
    .teams-button span {
      position: absolute;
      font-size: 0;
    }
    th,
    td {
      padding: 0 4px;
    }
  }
  @container (width < 330px) {
    .by-score .time,
    .heading .icon {
      display: none;
    }
    .choice,
    .stepper {
      flex: auto;
    }
    .choice label {
      padding-inline: 6px;
    }
    select {
      max-width: 40%;
      font-size: 12px;
    }
    h2 {
      font-size: 15px;
    }
    .stepper b {
      min-width: 0;
    }
    .stepper button.quiet,
    .uses button.quiet {
      width: 28px;
    }
  }
  @container (height < 380px) {
    .page {
      gap: 4px;
      padding-block: 6px 4px;
    }
  }
  @container (height < 300px) {
    .summary p:not(.problem) {
      display: none;
    }
  }
`;
