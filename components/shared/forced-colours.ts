import { css } from 'lit';

/** Forced colours drop the backgrounds and shadows that show a control's edge, and which one is chosen. */
export const forcedColourStyles = css`
  @media (forced-colors: active) {
    :is(button, .card, .drawer):not(:focus-visible) {
      outline: 1px solid;
      outline-offset: -1px;
    }
    button:is([aria-pressed='true'], [aria-expanded='true'], [aria-current], :active),
    label:has([type='radio']:checked) {
      forced-color-adjust: none;
      color: HighlightText !important;
      background: Highlight !important;
      outline-color: CanvasText !important;
      box-shadow: none !important;
      & * {
        color: inherit !important;
        background: inherit !important;
      }
    }
  }
`;
