import { css } from 'lit';
import { OVER_HUD_HEIGHT } from './footing.js';

/** The grid of the frame. Its lengths come from the layout, and the track of a hidden part closes. */
export const gameStyles = css`
  .frame {
    position: relative;
    display: grid;
    grid-template:
      'hud hud hud' auto
      'strips strips strips' auto
      'arrows room beside' minmax(0, 1fr)
      'below below below' auto / auto minmax(0, 1fr) auto;
    height: 100%;
    padding: calc(var(--edge) - 1px);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    overflow: clip;
    -webkit-user-select: none;
    user-select: none;
  }
  .frame.docked {
    border-color: transparent;
  }
  .frame:focus-within:not(.docked) {
    border-color: var(--accent);
  }
  .frame.hud-over {
    border: 0;
    border-radius: calc(var(--radius) * 0.75);
  }
  .hud-over:focus-within:not(.docked, .bare) {
    outline: 1px solid var(--accent);
  }
  .frame.bare {
    background: none;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 6px 8px;
  }
  .row input {
    flex: 1;
    min-width: 0;
  }
  .strips {
    grid-area: strips;
    min-width: 0;
  }
  .hud-over > :is(.as-hud, .toast) {
    top: var(--strip);
  }
  .room {
    position: relative;
    grid-area: room;
  }
  .stage,
  .overlay,
  .room ::slotted(*) {
    position: absolute;
    inset: 0;
  }
  .stage,
  .overlay {
    display: flex;
    align-items: center;
    justify-content: center;
    outline: 0;
  }
  .stage {
    padding-left: var(--indent);
  }
  /* A card is centred on the picture, as far as its width allows. */
  .room .overlay::before,
  .room .overlay::after {
    content: '';
    flex: 1 999 0;
  }
  .room .overlay::before {
    flex-basis: var(--indent);
  }
  .playing .room {
    touch-action: none;
  }
  .board {
    position: relative;
  }
  canvas {
    display: block;
    border-radius: calc(var(--radius) * 0.75);
  }
  .probes {
    contain: strict;
  }
  .probes * {
    transition: color 1ms step-start;
    forced-color-adjust: none;
  }
  .footer {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    gap: var(--gap);
  }
  .below .footer {
    grid-area: below;
    margin-top: var(--gap);
    min-height: var(--banner);
  }
  .beside .footer {
    grid-area: beside;
    width: var(--footer);
    min-height: 0;
    margin-left: calc(2 * var(--gap));
  }
  .frame > .pad {
    grid-area: arrows;
    width: var(--pad-width);
    margin-right: calc(2 * var(--gap));
  }
  .hud-over.beside:not(.bare) > :is(.footer, .pad) {
    margin-top: ${OVER_HUD_HEIGHT}px;
  }
  .over .footer {
    z-index: 1;
    grid-area: room;
    place-self: center end;
    margin: ${OVER_HUD_HEIGHT}px 4px 20px;
  }
  .footer-covered :is(.notes, .pad),
  .hud-covered .hud,
  .over:not(.playing) .footer,
  .advice + .legend {
    visibility: hidden;
  }
  .notes {
    position: relative;
  }
  .notes:not(:has(*)) {
    display: none;
  }
  /* The message lies over a line that is kept for it, so that its length moves nothing. */
  .notes:has(.message) {
    padding-top: var(--message);
    --message: 20px;
  }
  .beside .notes:has(.message) {
    --message: 40px;
  }
  .message:not(.unseen) {
    position: absolute;
    inset: 0 0 auto;
    height: var(--message);
    overflow: hidden;
    align-content: center;
    text-align: center;
    font-weight: 600;
    line-height: 20px;
    pointer-events: none;
  }
  .message.advice {
    z-index: 2;
    inset: auto 0 0;
    height: auto;
    min-height: 100%;
    border-radius: 8px;
    font-size: 13px;
    line-height: 1.2;
    background: var(--surface);
  }
  .toast {
    position: absolute;
    z-index: 2;
    inset: var(--edge) calc(var(--edge) + 35px) auto var(--edge);
    align-content: center;
    min-height: 30px;
    padding: 1px 4px;
    border-radius: 8px;
    text-align: center;
    font-size: clamp(11px, 3.2cqw, 13px);
    font-weight: 600;
    line-height: 1.2;
    background: color-mix(in srgb, var(--accent) 14%, var(--surface));
    cursor: pointer;
  }
`;
