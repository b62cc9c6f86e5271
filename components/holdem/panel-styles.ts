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
    max-height: max(46cqh, 140px);
    padding: 8px;
    border-radius: calc(var(--radius) * 0.75);
    background: color-mix(in srgb, var(--amber) 12%, var(--surface));
  }
  h2 {
    font-size: 16px;
    text-align: center;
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
    flex-wrap: wrap;
    justify-content: center;
    gap: 6px;
  }
  .afterwards button {
    padding: 0 10px;
    font-size: 13px;
  }
  .afterwards .disclosure.end > .disclosed {
    right: 0;
    left: 0;
    width: auto;
    margin: auto;
  }
`;
