import { css } from 'lit';

export const pickerStyles = css`
  .picker .notice {
    grid-column: 1 / -1;
    max-height: none;
    margin: 0;
    padding: 8px 14px;
    border-radius: var(--radius);
    overflow-wrap: anywhere;
    font-weight: 600;
    background: color-mix(in srgb, var(--red) 20%, var(--surface));
  }
  .alerts {
    display: contents;
  }
  .picker {
    position: relative;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(150px, 1fr));
    grid-auto-rows: max-content;
    gap: 10px;
    padding: 14px 16px;
    overflow: auto;
    overscroll-behavior: contain;
  }
  button.game {
    display: grid;
    grid-template: auto auto 1fr / auto minmax(0, 1fr);
    align-items: start;
    gap: 1px 8px;
    padding: 12px;
    border-radius: var(--radius);
    text-align: left;
    overflow-wrap: anywhere;
    background: color-mix(in srgb, var(--hue) 10%, var(--surface));
  }
  button.game:hover {
    background: color-mix(in srgb, var(--hue) 22%, var(--surface));
  }
  .game b,
  .game small {
    grid-column: span 2;
  }
  .game small,
  .tags {
    font-size: 12px;
    font-weight: 400;
    color: var(--muted);
  }
  .game .icon {
    display: grid;
    place-content: center;
    width: 46px;
    height: 46px;
    margin-bottom: 7px;
    border-radius: 13px;
    overflow: hidden;
    font-size: 24px;
    color: #1c2033;
    background: linear-gradient(#fff4, #fff0) var(--hue);
    box-shadow: inset 0 -3px #0002;
  }
  .icon svg {
    width: 29px;
    height: 29px;
    stroke-width: 1.7;
  }
  .tags {
    grid-area: 1 / 2;
    display: flex;
    flex-direction: column;
    align-items: end;
    gap: 4px;
    text-align: right;
  }
  .tags em {
    padding: 1px 7px;
    border-radius: 9px;
    font-style: normal;
    font-weight: 600;
    white-space: nowrap;
    color: var(--on-accent);
    background: var(--hue);
  }
`;
