import { css } from 'lit';

/** A screen that has nothing to list yet: a picture, a bold line, and what to do about it. */
export const emptyStyles = css`
  .empty {
    display: grid;
    flex: 1;
    place-content: safe center;
    justify-items: center;
    gap: 14px;
    min-height: 0;
    text-align: center;
    text-wrap: balance;
    overflow-wrap: anywhere;
  }
  .empty > p {
    max-width: 340px;
    color: var(--muted);
  }
  .empty p > b {
    display: block;
    margin-bottom: 4px;
    font-size: 17px;
    color: var(--text);
  }
  .bars {
    display: flex;
    align-items: end;
    gap: 6px;
  }
  .bars i {
    width: 26px;
    height: 30px;
    border-radius: 8px;
    background: linear-gradient(#fff4, #fff0) var(--hue);
    box-shadow: inset 0 -3px #0002;
  }
  @container (height < 380px) {
    .bars {
      display: none;
    }
  }
`;
