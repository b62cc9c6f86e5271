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
    flex: 1;
    padding: 6px 7px;
    border-radius: calc(var(--radius) * 0.6);
    font-size: 13px;
    font-weight: 600;
    text-align: center;
    white-space: nowrap;
    color: var(--muted);
    cursor: pointer;
  }
  .choice :has(:checked) {
    color: var(--text);
    background: light-dark(var(--cell), color-mix(in srgb, var(--text) 9%, var(--cell)));
    box-shadow: 0 1px 3px #0003;
  }
  .choice :has(:focus-visible) {
    outline: 2px solid;
  }
`;
