import { css } from 'lit';

export const panelStyles = css`
  .coach {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px 12px;
  }
  .coach > :not(.gauge) {
    grid-column: span 2;
  }
  .gauge,
  .suggestion {
    display: flex;
    justify-content: space-between;
    gap: 4px;
  }
  .gauge {
    --bar: var(--muted);
    padding-bottom: 7px;
    background: linear-gradient(90deg, var(--bar) var(--share), var(--line) 0) bottom / 100% 5px no-repeat;
  }
  .equity {
    --bar: var(--green);
  }
  .suggestion {
    padding: 5px 8px;
    border-radius: 8px;
    color: var(--on-amber);
    background: var(--amber);
  }
  /* In a low box the coach must end above the pot and the board. */
  @container (max-height: 480px) {
    .table .tools .disclosure > .disclosed:has(.coach) {
      padding: 6px 8px;
      font-size: 12px;
      line-height: 1.25;
    }
    .coach {
      row-gap: 4px;
    }
    .coach + small {
      display: none;
    }
    .suggestion {
      padding-block: 2px;
    }
  }
  .disclosed label {
    display: flex;
    align-items: center;
    gap: 4px;
    min-height: 24px;
  }
  .logged-board,
  .logged-win {
    margin-top: 4px;
    font-weight: 700;
  }

  .standings {
    display: flex;
    flex-direction: column;
    gap: 6px;
    max-height: 46cqh;
    padding: 8px;
    border-radius: calc(var(--radius) * 0.75);
    background: color-mix(in srgb, var(--amber) 12%, var(--surface));
  }
  h2 {
    font-size: 16px;
    text-align: center;
  }
  .verdict {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 10px;
  }
  .verdict button {
    flex: none;
    min-height: 28px;
    margin-block: -3px;
    padding: 0 10px;
    font-size: 13px;
  }
  h2:focus-visible {
    outline: 0;
  }
  .standings ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(190px, 1fr));
    gap: 0 8px;
    overflow: auto;
  }
  .standings li {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 2px 8px;
    border-radius: 8px;
    white-space: nowrap;
  }
  .standings li span {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .standings .mine {
    font-weight: 700;
    background: var(--surface);
  }
  .standings mg-portrait {
    width: 26px;
    border-radius: 50%;
    background: var(--felt);
  }
  .afterwards {
    position: relative;
    display: flex;
    justify-content: center;
    gap: 4px;
  }
  .afterwards button {
    padding: 0 8px;
    font-size: 13px;
    line-height: 1.1;
  }
  .afterwards .disclosure.end > .disclosed {
    right: 0;
    left: 0;
    gap: 2px;
    width: auto;
    margin: auto;
    padding: 6px 8px;
  }
  /* Too low for both, so the standings lie over the table. */
  @container (max-height: 430px) and (not ((min-width: 500px) and ((max-height: 345px) or (min-aspect-ratio: 1.9)))) {
    .table:has(.standings) {
      overflow: clip;
    }
    .standings {
      z-index: 3;
      grid-area: 1 / 1;
      align-self: end;
      width: min(100%, 310px);
      max-height: 100%;
      margin: 0;
      box-shadow:
        0 2px 16px #0004,
        0 0 0 100cqmax color-mix(in srgb, var(--surface) 60%, transparent);
    }
    .standings li {
      padding-block: 1px;
    }
    .standings mg-portrait {
      width: 22px;
    }
  }
  @container (min-width: 500px) and ((max-height: 345px) or (min-aspect-ratio: 1.9)) {
    .standings {
      max-height: 100cqh;
    }
    .standings ol {
      grid-template-columns: minmax(0, 1fr);
    }
    .standings li {
      gap: 5px;
      padding-inline: 4px;
    }
    .afterwards {
      flex-wrap: wrap;
    }
    .afterwards .primary {
      width: 100%;
    }
    .afterwards > :not(.primary) {
      display: grid;
      flex: 1;
    }
    .afterwards .disclosure.end > .disclosed {
      inset: auto calc(100% + 12px) -8px auto;
      width: min(340px, 100cqw - var(--side-width) - 4px);
      max-width: none;
      max-height: 100cqh;
    }
  }
`;
