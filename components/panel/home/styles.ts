import { css } from 'lit';

export const homeStyles = css`
  .picker {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 18px;
    padding: 14px 16px 24px;
    overflow: auto;
    overscroll-behavior: contain;
    scroll-padding: 44px 0 16px;
  }
  .picker h3 {
    margin: 0 0 8px 2px;
    font-size: 15px;
  }
  .picker small,
  .tags {
    font-size: 12px;
    font-weight: 400;
    color: var(--muted);
  }
  .alerts {
    display: contents;
  }
  .bar .stats {
    margin-left: auto;
  }
  .search:not(.unseen) {
    position: relative;
  }
  .search svg {
    position: absolute;
    inset: 9px 12px;
    color: var(--muted);
    pointer-events: none;
  }
  .search input {
    padding-left: 40px;
    border-color: var(--line);
    appearance: none;
  }
  .none {
    padding-top: 32px;
  }
  .none svg {
    width: 40px;
    height: 40px;
    color: var(--muted);
  }
  .picker :is(.game, .round) {
    border-radius: var(--radius);
    text-align: left;
    overflow-wrap: anywhere;
    background: color-mix(in srgb, var(--hue) 10%, var(--surface));
  }
  .picker :is(.game, .round):hover {
    background: color-mix(in srgb, var(--hue) 22%, var(--surface));
  }

  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(150px, 50% - 5px), 1fr));
    gap: 10px;
  }
  button.game {
    display: grid;
    grid-template: auto auto 1fr / auto minmax(0, 1fr);
    align-items: start;
    gap: 1px 8px;
    padding: 12px;
  }
  .game :is(b, small) {
    grid-column: span 2;
  }
  .game .icon {
    margin-bottom: 7px;
  }
  .tags {
    display: grid;
    grid-area: 1 / 2;
    justify-items: end;
    gap: 4px;
    text-align: right;
  }
  .tags em {
    padding: 1px 7px;
    border-radius: 9px;
    font-style: normal;
    font-weight: 600;
    color: var(--on-accent);
    background: var(--hue);
  }

  .round .words {
    display: grid;
    min-width: 0;
  }
  .rows {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }
  .rows .round {
    flex: 1 1 250px;
    gap: 10px;
    padding: 8px 12px 8px 8px;
  }
  .rows .words {
    flex: 1;
  }
  .rows .icon {
    --size: 40px;
  }
  .rows .round > svg {
    width: 30px;
    height: 30px;
    padding: 6px;
    border-radius: 50%;
    fill: currentColor;
    color: var(--on-accent);
    background: var(--hue);
  }
  .rows .rest {
    width: 100%;
    min-height: 30px;
    font-size: 13px;
    color: var(--muted);
  }
  .rows .rest:not(:hover) {
    background: none;
  }
  .chips {
    container-type: inline-size;
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }
  .chips .round {
    gap: 8px;
    padding: 6px 12px 6px 6px;
  }
  .chips .icon {
    --size: 30px;
  }
  @container (max-width: 460px) {
    .chips > :nth-child(4) {
      display: none;
    }
  }

  .today {
    container-type: inline-size;
    display: grid;
    gap: 10px;
    padding: 12px;
    border-radius: calc(var(--radius) * 1.3);
    background: linear-gradient(
      120deg,
      color-mix(in srgb, light-dark(var(--yellow), var(--blue)) 22%, var(--surface)),
      color-mix(in srgb, light-dark(var(--pink), var(--purple)) 18%, var(--surface)) 55%,
      color-mix(in srgb, light-dark(var(--purple), var(--pink)) 20%, var(--surface))
    );
  }
  .today h3 {
    margin: 0;
    font-size: 17px;
  }
  .today .line {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0 12px;
    padding: 0 4px;
  }
  .streak,
  .week {
    display: flex;
    align-items: center;
    gap: 3px;
    font-weight: 700;
  }
  .streak svg {
    margin-left: 6px;
    color: var(--orange);
  }
  .streak.lit svg {
    fill: currentColor;
  }
  .week i {
    width: 9px;
    height: 9px;
    border: 1.5px solid color-mix(in srgb, var(--text) 30%, transparent);
    border-radius: 50%;
  }
  .week .finished {
    border: 4.5px solid var(--orange);
  }
  .tiles {
    display: grid;
    /* A long name may take a little from its neighbours. */
    grid-auto-columns: minmax(28%, auto);
    grid-auto-flow: column;
    gap: 8px;
  }
  .picker .tiles .round {
    position: relative;
    flex-direction: column;
    justify-content: start;
    padding: 12px 2px 10px;
    hyphens: auto;
    font-size: 13px;
    text-align: center;
    box-shadow: 0 1px 4px #0002;
  }
  .picker .tiles .round:not(:hover) {
    background: var(--surface);
  }
  .tiles.contests {
    grid-template-rows: 1fr auto;
    row-gap: 4px;
    margin-bottom: -4px;
  }
  .to-board {
    gap: 4px;
    min-height: 30px;
    padding: 0;
    font-size: 12px;
  }
  .to-board:not(:hover) {
    background: none;
  }
  .to-board svg {
    width: 15px;
    height: 15px;
  }
  .tiles .round > svg {
    position: absolute;
    top: 6px;
    left: calc(50% + 10px);
    width: 22px;
    height: 22px;
    padding: 3px;
    border-radius: 50%;
    stroke-width: 3.5;
    color: #141626;
    background: var(--green);
    box-shadow: 0 0 0 2px var(--surface);
  }
  @container (max-width: 330px) {
    .picker .tiles .round {
      font-size: 12px;
    }
  }
  /* Three abreast, they would break their names. */
  @container (max-width: 310px) {
    .picker .tiles {
      grid-template: none / minmax(0, 1fr);
      grid-auto-flow: row;
      gap: 6px 2px;
      margin: 0;
    }
    .picker .tiles.contests {
      grid-template-columns: minmax(0, 1fr) auto;
    }
    .picker .tiles .icon {
      --size: 40px;
    }
    .to-board {
      flex-direction: column;
      gap: 2px;
      padding: 0 4px;
      font-size: 11px;
    }
  }
  @container (max-width: 310px) or (min-width: 520px) {
    .picker .tiles .round {
      flex-direction: row;
      gap: 10px;
      padding: 8px;
      font-size: 13px;
      text-align: left;
    }
    .tiles .round > svg {
      top: calc(50% - 26px);
      left: 36px;
    }
  }
  @media (max-width: 350px) {
    button.game {
      padding-inline: 10px;
      font-size: 13px;
    }
  }
  @media (max-height: 480px) {
    .picker {
      gap: 12px;
      padding-top: 10px;
    }
  }
`;
