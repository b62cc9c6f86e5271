import { css } from 'lit';
import { CAPTION_HEIGHT, GAP, STRIP_HEIGHT } from './layout.js';

const stripStyles = css`
  .frame:has(> .strips .rail) {
    padding-right: calc(var(--edge) - 1px + var(--side));
  }
  .frame:has(> .strips .rail) > :is(.as-hud, .toast, .tray) {
    translate: calc(-1 * var(--side));
  }
  .frame:has(> .strips .rail):not(.hud-over) > .as-hud {
    left: calc(var(--edge) + var(--side));
  }
  .race {
    height: 100%;
    contain: strict;
    line-height: 1.1;
    font-variant-numeric: tabular-nums;
  }
  .race.rail {
    position: absolute;
    inset: 0 0 0 auto;
    display: flex;
    flex-direction: column;
    width: var(--side);
    padding: 8px;
    background: color-mix(in srgb, var(--text) 4%, var(--surface));
  }
  .race .head {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: space-between;
    gap: 10px;
    height: ${STRIP_HEIGHT - 2}px;
    padding: 0 4px;
  }
  .race .head > p {
    display: grid;
    min-width: 38px;
    text-align: center;
    white-space: nowrap;
  }
  .race .head small {
    font-size: 10px;
    color: var(--muted);
  }
  .race .head b {
    padding: 0 4px;
    border-radius: 6px;
    font-size: 17px;
  }
  .rail .head {
    height: 48px;
    padding: 0;
  }
  .race.rail .head b {
    font-size: 26px;
  }
  .own-place span {
    font-size: 0.65em;
  }
  .race :is(.low, .first) b {
    color: #141626;
    background: var(--yellow);
  }
  .race .low b {
    background: var(--red);
  }
  .gap {
    overflow: hidden;
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
    font-size: 11px;
    font-weight: 600;
    line-height: 14px;
    color: var(--muted);
  }
  .rail .gap {
    flex: none;
    margin: 4px 0 8px;
    font-size: 12px;
  }
  .course {
    flex: 1;
    min-width: 0;
  }
  .lane {
    position: relative;
    height: 18px;
    border-radius: 9px;
    background:
      repeating-conic-gradient(var(--muted) 0 25%, transparent 0 50%) right 6px top / 6px 6px repeat-y,
      var(--board);
  }
  .lane span {
    position: absolute;
    left: calc(var(--share) * (100% - 18px));
  }
  .lane .own {
    z-index: 1;
  }
  .lane .badge {
    box-shadow: 0 0 0 1px var(--surface);
  }
  .lane .own .badge {
    box-shadow: 0 0 0 2px var(--text);
  }
`;

const racerStyles = css`
  .racers,
  .rival-boards {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .badge {
    display: grid;
    flex: none;
    place-content: center;
    width: 18px;
    height: 18px;
    border-radius: 50%;
    overflow: hidden;
    font-size: 11px;
    font-style: normal;
    font-weight: 700;
    text-transform: uppercase;
    color: #141626;
    background: var(--hue);
    forced-color-adjust: none;
  }
  :is(.lane .over, .away) .badge {
    color: var(--text);
    background: color-mix(in srgb, var(--hue) 30%, var(--surface));
  }
  .line {
    display: flex;
    align-items: center;
    gap: 5px;
    white-space: nowrap;
    font-size: 13px;
    font-variant-numeric: tabular-nums;
  }
  .line b {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
    font-weight: 600;
    line-height: 1.3;
  }
  .line svg {
    width: 13px;
    height: 13px;
    stroke-width: 3;
  }
  .rank {
    flex: none;
    font-weight: 700;
    color: var(--muted);
  }
  .racers {
    display: grid;
    grid-auto-rows: minmax(18px, 38px);
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    min-height: 0;
  }
  .racers li {
    padding: 0 8px;
    border: 2px solid transparent;
    border-radius: calc(var(--radius) * 0.6);
    background:
      linear-gradient(color-mix(in srgb, var(--hue) 26%, transparent) 0 0) 0 0 / calc(var(--share) * 100%)
        100% no-repeat border-box,
      var(--board);
  }
  .racers .own {
    border-color: var(--text);
  }
  .rail .racers li {
    padding: 0 5px;
  }
  .rival-boards {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: ${GAP}px;
    width: calc(var(--columns) * (var(--width) + ${GAP}px) - ${GAP}px);
    margin: 4px auto 0;
  }
  .rival-boards li {
    width: var(--width);
  }
  .rival-boards .line {
    gap: 4px;
    height: ${CAPTION_HEIGHT}px;
    padding: 0 3px 2px 0;
    font-size: 12px;
    contain: strict;
  }
  .rival-boards.named .badge,
  .rival-boards.tiny :is(b, svg, .rank) {
    position: absolute;
    opacity: 0;
  }
  .rival-boards.named .rank {
    padding: 1px 5px;
    border-radius: 8px;
    color: #141626;
    background: var(--hue);
  }
  .rival-boards.tiny .line {
    justify-content: space-between;
    gap: 1px;
    font-size: 10px;
  }
  .rival-stage {
    display: grid;
    place-content: center;
    height: var(--height);
    contain: strict;
  }
  .rival-stage canvas {
    border-radius: min(var(--radius) * 0.75, var(--width) / 16);
  }
  .race :is(.over, .away) .rival-stage {
    opacity: 0.4;
  }
`;

const screenStyles = css`
  .race-screen {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    overflow: hidden;
    background: var(--surface);
  }
  .race-screen.starting {
    gap: 1cqh;
    padding: 0 12px 0 calc(12px + var(--indent));
    text-align: center;
    background: color-mix(in srgb, var(--surface) 72%, transparent);
  }
  .starting b {
    font-size: clamp(14px, 4cqmin, 22px);
  }
  .starting strong {
    display: grid;
    flex: none;
    place-content: center;
    width: 1.4em;
    height: 1.4em;
    border-radius: 50%;
    font-size: min(84px, 20cqmin);
    color: var(--on-accent);
    background: var(--accent);
    box-shadow: 0 6px 24px #0004;
  }
  .starting p {
    max-width: 300px;
    font-weight: 600;
  }
  .results section {
    display: grid;
    gap: 8px;
    width: 460px;
    max-width: 100%;
    padding: 4px;
    overflow: auto;
  }
  .results h2 {
    overflow-wrap: anywhere;
    text-align: center;
    font-size: clamp(16px, 5.5cqmin, 28px);
    line-height: 1.15;
  }
  .results .racers {
    grid-auto-rows: auto;
    min-height: auto;
  }
  .results li {
    gap: 8px;
    min-height: clamp(34px, 8cqh, 54px);
    font-size: 15px;
  }
  .results .own {
    position: sticky;
    bottom: -4px;
  }
  .results li p {
    display: grid;
    flex: 1;
    min-width: 0;
  }
  .results small {
    font-size: 11px;
    line-height: 1.15;
    white-space: normal;
  }
  .results .badge {
    width: 26px;
    height: 26px;
    font-size: 14px;
  }
  .results b svg {
    margin-left: 6px;
    fill: var(--yellow);
    stroke-width: 2;
  }
  .results strong {
    min-width: 2.5ch;
    text-align: right;
    font-size: 17px;
  }
  .pips {
    display: flex;
    gap: 3px;
  }
  .pips i {
    width: 11px;
    height: 11px;
    border: 2px solid var(--muted);
    border-radius: 50%;
  }
  .pips .won {
    border-color: var(--text);
    background: var(--text);
    forced-color-adjust: none;
  }
  @container (max-height: 500px) and (min-width: 640px) {
    .results.many section {
      width: 720px;
    }
    .results.many .racers {
      grid-template: repeat(4, auto) / repeat(2, minmax(0, 1fr));
      grid-auto-flow: column;
    }
  }
  @container (max-height: 260px) {
    .starting p {
      display: none;
    }
  }
  @media (prefers-reduced-motion: no-preference) {
    .starting strong,
    .results .winner {
      animation: race-pop 0.35s cubic-bezier(0.3, 1.6, 0.6, 1);
    }
  }
  @keyframes race-pop {
    from {
      scale: 0.6;
    }
  }
`;

export const raceStyles = css`
  ${stripStyles}${racerStyles}${screenStyles}
`;
