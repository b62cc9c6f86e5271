import { css } from 'lit';

/** The list of agents, the dossier and the Laboratory. */
export const agentStyles = css`
  .chooser {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }
  .chooser .list {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
  }
  button.person {
    justify-content: start;
    gap: 10px;
    width: 100%;
    padding: 7px 10px 7px 7px;
    outline-offset: -2px;
    text-align: left;
  }
  button.person:not(:hover) {
    background: none;
  }
  .person small {
    line-height: 18px;
  }
  .chooser button.person[aria-pressed='true'] {
    background: color-mix(in srgb, var(--accent) 12%, var(--surface));
    box-shadow: inset 0 0 0 1.5px var(--accent);
  }

  .roster {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 12px 20px;
  }
  .dossier {
    --inset: clamp(16px, 3cqw, 30px);
    padding: 0;
    overflow: clip;
  }
  .cover {
    position: relative;
    display: grid;
    align-content: end;
    min-height: clamp(170px, 25cqw, 260px);
    padding: var(--inset);
    border-bottom: 1px solid var(--line);
    background: radial-gradient(
      70% 130% at 100% 100%,
      color-mix(in srgb, var(--felt) 42%, transparent),
      transparent
    );
  }
  .cover mg-portrait {
    position: absolute;
    right: 0;
    bottom: 0;
    width: min(40%, 250px);
    opacity: 0.85;
    mask: linear-gradient(to left, #000 60%, #0004);
  }
  .story {
    z-index: 1;
    display: grid;
    gap: 10px;
    width: 66%;
  }
  .story .name {
    font-size: clamp(26px, 4.4cqw, 44px);
    line-height: 1.05;
  }
  .story .prose {
    font-size: clamp(14px, 1.8cqw, 17px);
  }
  .dossier > .actions {
    padding: 16px var(--inset) 0;
  }
  .actions .plain {
    padding: 0 8px;
  }
  .dossier > .columns {
    gap: 22px 36px;
    padding: 22px var(--inset) var(--inset);
  }
  .dossier h4 {
    padding-bottom: 6px;
    border-bottom: 1px solid var(--line);
  }
  .facts {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: baseline;
    gap: 8px 14px;
    font-size: 13px;
  }
  :is(.facts, .meters) dt {
    color: var(--muted);
  }

  .identity {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px 28px;
  }
  .identity h3 {
    grid-column: 1 / -1;
  }
  .sitting {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 14px;
  }
  .sitting mg-portrait {
    width: clamp(104px, 16cqw, 164px);
    border-radius: var(--radius);
    background: linear-gradient(var(--board), color-mix(in srgb, var(--felt) 45%, var(--board)));
  }
  .sitting button {
    padding: 0 8px;
  }
  .sitting .stack {
    gap: 6px;
  }
  .tuning {
    align-content: space-between;
  }
  .slider {
    display: grid;
    grid-template-columns: 1fr auto;
    font-weight: 600;
    font-variant-numeric: tabular-nums;
  }
  .slider :is(input, small) {
    grid-column: span 2;
  }
  .slider input {
    width: 100%;
    height: 28px;
    margin: 0;
  }
  .preview .row {
    justify-content: space-between;
  }
  .opens {
    line-height: 36px;
  }
  .range {
    display: grid;
    grid-template-columns: repeat(13, minmax(0, 1fr));
    gap: 1px;
    container-type: inline-size;
  }
  .range span {
    border-radius: 3px;
    font-size: clamp(7px, 2.7cqw, 12px);
    line-height: 6cqw;
    white-space: nowrap;
    text-align: center;
  }
  .raise {
    font-weight: 700;
    color: var(--on-accent);
    background: var(--accent);
  }
  .call {
    color: #fff;
    background: var(--felt);
  }
  .fold {
    color: var(--muted);
    background: var(--tint);
  }
  .key i {
    width: 12px;
    height: 12px;
    border-radius: 3px;
  }
  [aria-busy='true'] .bar {
    opacity: 0.45;
  }
  .dock {
    position: sticky;
    bottom: 6px;
    align-items: center;
    justify-content: end;
    gap: 6px;
    padding: 8px;
    box-shadow: 0 4px 20px #0004;
  }
  .dock > small {
    flex: 1;
    padding-left: 8px;
  }
  .conflict {
    border-color: var(--accent);
  }
  fieldset {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    padding: 0 0 4px;
    font-weight: 600;
  }
  fieldset label {
    display: flex;
    align-items: start;
    gap: 6px;
    padding: 8px;
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) * 0.6);
  }
  fieldset label:has(:checked) {
    border-color: var(--accent);
  }
  fieldset small {
    display: block;
  }

  @container (width < 680px) {
    .roster .list {
      display: flex;
      padding-bottom: 4px;
      overflow-x: auto;
    }
    .roster li {
      flex: none;
      align-content: center;
    }
    .roster button.person {
      flex-direction: column;
      gap: 4px;
      /* A narrow list cuts a face in half, which shows that it scrolls. */
      width: min(92px, 19.5cqw);
      height: 100%;
      padding: 7px 0;
      text-align: center;
    }
    .roster .person b {
      max-height: 2.4em;
      font-size: 11px;
      line-height: 1.2;
      white-space: normal;
    }
    .roster .person small {
      font-size: 0;
      line-height: 1.5;
    }
    .roster .person em {
      font-size: 10px;
    }
  }
  @container (width < 440px) {
    .dock > small {
      flex-basis: 100%;
    }
    .dock .plain {
      padding: 0 8px;
    }
  }
  @container (width >= 680px) {
    .roster {
      grid-template-columns: clamp(210px, 25%, 270px) minmax(0, 1fr);
    }
    .roster .list {
      max-height: max(380px, 100cqh - 230px);
      overflow-y: auto;
    }
    .identity {
      grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
    }
  }
`;
