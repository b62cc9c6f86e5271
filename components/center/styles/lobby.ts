import { css } from 'lit';

/** The lobby, and the rooms that open from it. */
export const lobbyStyles = css`
  .resume {
    padding-block: 10px;
  }
  .setup {
    display: flex;
    flex-wrap: wrap;
    gap: 10px;
  }
  .room-plan,
  .seat-preview {
    width: 100%;
  }
  .room-plan {
    padding: 26px 30px 20px;
  }
  .felt {
    position: relative;
    display: grid;
    place-content: center;
    height: clamp(190px, 24cqw, 236px);
    border-radius: 50%;
    color: #fff;
    background: var(--felt);
    box-shadow:
      inset 0 0 44px #0007,
      0 0 0 8px #2a2622,
      0 0 0 9px #fff2,
      0 12px 22px #0005;
  }
  .felt > p {
    display: grid;
    font: 600 20px var(--serif);
    text-align: center;
  }
  .felt small {
    font-size: 11px;
    letter-spacing: 0.12em;
    text-transform: uppercase;
  }
  .seat,
  .seat:hover {
    position: absolute;
    flex-direction: column;
    gap: 0;
    padding: 0;
    translate: -50% -50%;
    background: none;
  }
  .seat mg-portrait {
    width: clamp(44px, 6.4cqw, 60px);
    box-shadow: 0 0 0 2px #2a2622;
  }
  .seat > span,
  .seat.you {
    z-index: 1;
    max-width: 72px;
    margin-top: -7px;
    padding: 1px 8px;
    border-radius: 12px;
    overflow: hidden;
    font-size: 12px;
    font-weight: 600;
    white-space: nowrap;
    text-overflow: ellipsis;
    background: #1b1d26;
  }
  .seat.you {
    margin: 0;
    padding: 5px 16px;
    box-shadow: 0 0 0 1px #fff4;
  }
  .seat:is(:hover, [aria-pressed='true']) mg-portrait {
    box-shadow: 0 0 0 3px var(--accent);
  }
  .seat[aria-pressed='true'] > span {
    color: var(--on-accent);
    background: var(--accent);
  }
  .seat-preview,
  .seat-preview > [aria-live] {
    display: grid;
    align-content: center;
    gap: 8px;
  }
  .seat-preview .prose {
    margin-bottom: 6px;
    max-height: 9em;
    overflow: hidden;
    font-size: 15px;
  }
  .seat-preview .disclosed {
    width: 280px;
    max-height: 270px;
  }
  .seat-preview {
    padding-block: 6px;
  }
  .stakes {
    display: contents;
  }
  .stakes > .field {
    flex: 1 1 40%;
  }
  .stakes > .field:has(select) {
    min-width: fit-content;
  }
  /* The form is taller than a phone or a panel, and its defaults are good: the way to the table stays in sight. */
  .stakes > button.primary {
    position: sticky;
    z-index: 1;
    bottom: 8px;
    width: 100%;
    min-height: 42px;
    font-size: 15px;
    box-shadow:
      inset 0 -3px #0002,
      0 2px 0 8px var(--surface);
  }
  .extensions {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 300px), 1fr));
    gap: 12px;
  }
  .extensions:not(:has(*)),
  .picker:empty {
    display: none;
  }
  .extension > button {
    justify-self: start;
  }

  .picker {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(150px, 1fr));
    gap: 8px;
  }
  button.game {
    display: grid;
    grid-template: auto auto 1fr / minmax(0, 1fr) auto;
    gap: 1px;
    padding: 12px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    text-align: left;
    background: var(--surface);
  }
  button.game:hover {
    border-color: var(--hue, var(--accent));
  }
  .game :is(b, small) {
    grid-column: span 2;
    align-self: start;
  }
  .game :is(small, .tags) {
    font-size: 12px;
    font-weight: 400;
    color: var(--muted);
  }
  .game .icon {
    margin-bottom: 7px;
    --size: 40px;
  }
  .game .tags {
    display: grid;
    grid-area: 1 / 2;
    align-self: start;
    justify-items: end;
  }

  .join .field {
    flex: 1;
  }
  .laid {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    -webkit-user-select: text;
    user-select: text;
  }
  .laid[aria-busy='true'] .generic button {
    opacity: 0.5;
  }
  .slot {
    overflow: auto;
  }
  .generic {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 8px;
    max-width: 760px;
    height: 100%;
    margin: auto;
    padding: 4px;
  }
  .generic .card {
    overflow: auto;
  }
  .generic dl {
    display: grid;
    grid-template-columns: fit-content(40%) minmax(0, 1fr);
    gap: 6px 14px;
  }
  .generic dt {
    color: var(--muted);
  }
  .generic .row,
  .room-footer {
    align-items: center;
    justify-content: center;
    min-height: 44px;
  }

  @container (width >= 440px) {
    .stakes > .field {
      flex-basis: 30%;
    }
  }
  @container (width >= 680px) {
    .room-plan {
      width: 58%;
      padding: 34px 34px 22px;
    }
    .seat-preview {
      width: 39%;
      margin-left: auto;
    }
  }
  @container (width >= 960px) {
    .stakes {
      display: grid;
      grid-template-columns: repeat(4, 1fr);
      align-items: end;
      gap: 10px;
      width: 100%;
      margin-top: 6px;
      padding-top: 16px;
      border-top: 1px solid var(--line);
    }
    .stakes > button.primary {
      grid-column: 4;
      min-height: 36px;
    }
  }
`;
