import { css } from 'lit';

/** A row of labelled radio buttons, in a box of the class `choice`. */
export const segmentStyles = css`
  .choice {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    padding: 3px;
    border-radius: calc(var(--radius) * 0.75);
    background: var(--board);
  }
  .choice label {
    flex: auto;
    padding: 6px 7px;
    border-radius: calc(var(--radius) * 0.6);
    font-size: 13px;
    font-weight: 600;
    white-space: nowrap;
    color: var(--muted);
    cursor: pointer;
  }
  .choice :has(:checked) {
    color: var(--text);
    background: var(--cell);
    box-shadow: 0 1px 3px #0003;
  }
  .choice :has(:focus-visible) {
    outline: 2px solid;
  }
`;
