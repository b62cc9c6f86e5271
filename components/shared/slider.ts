import { css } from 'lit';

/** The `style` of a slider that stands at this share of its range. */
export const filledTo = (share: number) => `--filled:${share * 100}%`;

/** Drawn by hand: beside amber, browsers paint the rest of the track black. */
export const sliderStyles = css`
  [type='range'] {
    --rim: light-dark(color-mix(in srgb, var(--accent) 48%, #000), var(--accent));
    appearance: none;
    border-radius: 3px;
    background: linear-gradient(90deg, var(--accent) var(--filled), var(--line) 0) center / 100% 6px no-repeat;
    cursor: pointer;
    forced-color-adjust: none;
  }
  ::-webkit-slider-thumb {
    appearance: none;
    width: 18px;
    height: 18px;
    border: 2px solid var(--rim);
    border-radius: 50%;
    background: var(--accent);
  }
  ::-moz-range-thumb {
    width: 14px;
    height: 14px;
    border: 2px solid var(--rim);
    border-radius: 50%;
    background: var(--accent);
  }
`;
