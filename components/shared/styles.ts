import { css } from 'lit';

/**
 * The family's tokens and controls. Put the class `themed` on the outermost box: it shuts out what the host page
 * would pass down, and resolves each `--mg-*` token to a short name for the styles inside.
 */
export const sharedStyles = css`
  .themed {
    all: initial;
    /* The reset takes the language away too, and with it the right glyphs, line breaks and hyphens. */
    -webkit-locale: inherit;
    visibility: inherit;
    direction: ltr;
    --surface: var(--mg-surface, light-dark(#fff, #181b26));
    --board: var(--mg-board, light-dark(#e9ecf4, #0f111a));
    --cell: var(--mg-cell, light-dark(#f8f9fd, #262b3c));
    --text: var(--mg-text, light-dark(#1c2033, #eef0f8));
    --muted: var(--mg-muted, light-dark(#5a6078, #a3aac2));
    --line: var(--mg-line, light-dark(#dcdfea, #333950));
    --red: var(--mg-red, #f4645f);
    --orange: var(--mg-orange, #fa9440);
    --yellow: var(--mg-yellow, #f9cb40);
    --green: var(--mg-green, #4cc678);
    --teal: var(--mg-teal, #2ec4c6);
    --blue: var(--mg-blue, #509cf9);
    --purple: var(--mg-purple, #a585f8);
    --pink: var(--mg-pink, #f57eb6);
    --accent: var(--mg-accent, var(--own-accent, var(--blue)));
    --on-accent: var(--mg-on-accent, #141626);
    --well: color-mix(in srgb, var(--text) 5%, var(--surface));
    --radius: var(--mg-radius, 14px);
    box-sizing: border-box;
    font: 14px/1.35 var(--mg-font, ui-rounded, system-ui, sans-serif);
    color: var(--text);
    background: var(--surface);
    -webkit-tap-highlight-color: transparent;
    text-wrap: pretty;
  }
  .themed:lang(ja) {
    word-break: auto-phrase;
    line-break: strict;
  }
  .themed:lang(de) {
    hyphens: auto;
    hyphenate-limit-chars: 13 4 4;
  }
  * {
    box-sizing: border-box;
  }
  p,
  h2 {
    margin: 0;
  }
  svg {
    flex: none;
    width: 20px;
    height: 20px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    min-height: 36px;
    padding: 0 14px;
    border: 0;
    border-radius: calc(var(--radius) * 0.75);
    font: inherit;
    font-weight: 600;
    color: inherit;
    background: color-mix(in srgb, var(--text) 8%, transparent);
    cursor: pointer;
    touch-action: manipulation;
  }
  button:hover {
    background: color-mix(in srgb, var(--text) 14%, transparent);
  }
  button:active {
    scale: 0.96;
  }
  button.quiet {
    flex: none;
    width: 34px;
    min-height: 34px;
    padding: 0;
    color: var(--muted);
  }
  button.quiet:not(:hover) {
    background: none;
  }
  button.primary {
    color: var(--on-accent);
    background: var(--accent);
    box-shadow: inset 0 -3px #0002;
  }
  :focus-visible {
    outline: 2px solid var(--text);
    outline-offset: 1px;
  }
  input {
    accent-color: var(--accent);
  }
  ::placeholder {
    color: var(--muted);
  }
  /* A label round its caption and its input. */
  .field {
    display: grid;
    gap: 4px;
    min-width: 0;
    text-align: left;
  }
  .field > span {
    font-size: 12px;
    font-weight: 600;
    color: var(--muted);
  }
  .field > input {
    width: 100%;
    min-height: 38px;
    padding: 0 10px;
    border: 1px solid color-mix(in srgb, var(--muted) 60%, var(--line));
    border-radius: calc(var(--radius) * 0.75);
    outline-offset: -2px;
    font: inherit;
    /* Any smaller, and a phone zooms in on it. */
    font-size: 16px;
    color: var(--text);
    background: var(--cell);
    -webkit-user-select: text;
    user-select: text;
  }
  /* Words that stand out: how something went, or the terms of a round. */
  .remark:not(:empty) {
    padding: 8px 12px;
    border-radius: calc(var(--radius) * 0.75);
    overflow-wrap: anywhere;
    font-weight: 600;
    background: color-mix(in srgb, var(--tone, var(--accent)) 16%, var(--surface));
  }
  .remark.good {
    --tone: var(--green);
  }
  .remark.bad {
    --tone: var(--red);
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
`;
