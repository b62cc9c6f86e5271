export const REVIEW_STYLES = `
  .review { position: absolute; inset: 0; container-type: size; }
  .review .spread {
    display: grid;
    grid-template: minmax(0, 100cqw) auto / minmax(0, 1fr);
    align-content: center;
    gap: 6px 12px;
    height: 100%;
  }
  .review .position { position: relative; display: flex; align-items: center; justify-content: center; min-height: 0; outline: 0; }
  .review .aside { display: flex; flex-direction: column; gap: 4px; min-height: 0; padding-inline: 4px; }
  .review [hidden], .review .mistakes { display: none; }
  .review .chances { display: flex; align-items: center; justify-content: space-between; gap: 8px; font-size: 12px; }
  .review progress { flex: 1; min-width: 0; height: 6px; appearance: none; border: 0; border-radius: 3px; overflow: hidden; background: var(--line); }
  .review ::-webkit-progress-bar { background: none; }
  .review ::-webkit-progress-value { background: var(--accent); }
  .review ::-moz-progress-bar { background: var(--accent); }
  .review .stone { display: flex; align-items: center; gap: 5px; white-space: nowrap; font-variant-numeric: tabular-nums; }
  .review .stone::before { content: ''; width: 11px; height: 11px; border-radius: 50%; box-shadow: 0 0 0 1px var(--muted); }
  .review .graph, .review .stone::before, .review .sign { forced-color-adjust: none; }
  .review .stone.black::before, .review .graph .black { background: #303646; }
  .review .stone.white::before, .review .known { background: #f1efe8; }
  .review .graph {
    position: relative;
    flex: none;
    height: clamp(32px, 11cqh, 96px);
    border-radius: 6px;
    background: var(--board);
    box-shadow: 0 0 0 1px color-mix(in srgb, var(--muted) 45%, transparent);
    cursor: pointer;
    touch-action: none;
  }
  .review .graph > * { position: absolute; inset: 0; border-radius: inherit; }
  .review .graph > :last-child { background: linear-gradient(#8b90a088 0 0) center / 100% 1px no-repeat; }
  .review .graph .cursor { inset-block: -2px; width: 3px; translate: -50%; background: var(--blue); }
  .review .sign {
    display: grid;
    flex: none;
    place-content: center;
    width: 18px;
    height: 18px;
    border-radius: 50%;
    font-size: 11px;
    font-style: normal;
    font-weight: 800;
    letter-spacing: -0.06em;
    color: #141626;
    background: var(--orange);
  }
  .review .sign::before { content: attr(data-sign); }
  .review .blunder { background: var(--red); }
  .review .graph .sign { position: absolute; translate: -50% 50%; scale: 0.75; box-shadow: 0 0 0 1px #141626; }
  .review .caption { flex: none; height: 3lh; overflow: hidden; font-size: 13px; line-height: 1.2; color: var(--muted); }
  .review .caption b { display: block; color: var(--text); }
  .review .ways { display: flex; gap: 4px; }
  .review .ways button { flex: auto; min-height: 32px; padding: 0 6px; font-size: 13px; line-height: 1.1; }
  .review [aria-disabled='true'] { opacity: 0.45; cursor: default; }
  .review.trying :is(.chances, .graph, .mistakes) { opacity: 0.35; }
  .review.trying .chances, .review.trying .mistakes { visibility: hidden; }
  .review .mistakes { flex: 1 1 0; min-height: 0; margin: 0; padding: 3px; overflow: auto; list-style: none; }
  .review .mistakes button { width: 100%; min-height: 30px; padding: 0 6px; font-size: 13px; font-weight: 400; text-align: start; }
  .review .mistakes button:not(:hover, [aria-current='true']) { background: none; }
  .review .mistakes span { flex: 1; }
  /* Signs would hide a small graph, so there the shape tells a blunder from a mistake. */
  @container (max-width: 600px) {
    .review .graph .sign { scale: 0.45; color: transparent; }
    .review .graph .blunder { border-radius: 2px; rotate: 45deg; }
  }
  @container (max-height: 350px) {
    .review .caption { font-size: 12px; }
    .review .chances:has([hidden]) { position: absolute; opacity: 0; }
    .review .chances:not(:has([hidden])) { position: absolute; z-index: 1; margin: 12px 8px; }
    .review .stone { position: absolute; opacity: 0; }
  }
  @container (min-aspect-ratio: 1.15) {
    .review .spread {
      grid-template: minmax(0, 100cqh) / minmax(0, 100cqh) clamp(max(112px, 36cqw), 100cqw - 100cqh - 12px, max(340px, 36cqw));
      justify-content: center;
      column-gap: clamp(2px, 2cqw - 4px, 14px);
    }
    .review .aside { justify-content: safe center; padding-block: 3px; overflow: hidden auto; }
    .review .graph { height: clamp(28px, 22cqh, 120px); }
    .review .caption { height: auto; min-height: 4lh; }
    .review .ways { flex-wrap: wrap; }
  }
  @container (min-aspect-ratio: 1.15) and (min-height: 351px) {
    .review .aside { gap: 8px; }
    .review .mistakes { display: block; }
  }
  @container (max-height: 250px) and (max-width: 380px) {
    .review .aside { gap: 2px; padding: 1px 2px; }
    .review .graph { flex: 0 1 28px; min-height: 16px; }
    .review .caption { font-size: 11px; line-height: 1.1; }
    .review .ways { gap: 2px; }
    .review .ways button { min-height: 24px; padding: 0 2px; font-size: 11px; line-height: 1; }
  }
  /* A press on the graph, or an arrow key, goes to a mistake too. */
  @container (max-height: 160px) and (max-width: 380px) {
    .review .caption { font-size: 10px; }
    .review:not(.trying) .ways button:first-child { display: none; }
  }
`;
