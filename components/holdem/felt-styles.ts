import { css } from 'lit';

export const feltStyles = css`
  .scene {
    position: absolute;
    top: 50%;
    left: 50%;
    translate: -50% -50%;
    line-height: 1.15;
    color: #fff;
    white-space: nowrap;
    font-variant-numeric: tabular-nums;
  }
  .felt,
  .middle,
  .seat,
  .pile,
  .dealer,
  .hole,
  .tag {
    position: absolute;
  }
  .felt {
    border: 1.1em solid #3a2a22;
    border-radius: 15em;
    background: var(--felt) radial-gradient(closest-side, #ffffff21, #0000 75%, #0002);
    box-shadow:
      inset 0 0 0 0.14em #c99a4d,
      inset 0 0.4em 2.4em #0009,
      0 -0.14em 0 #6b5040,
      0 0.45em 0 #1e1410,
      0 0.7em 0.6em #0004;
  }
  .felt::after {
    content: '';
    position: absolute;
    inset: 2.6em;
    border: 0.12em solid #ffffff14;
    border-radius: 12em;
  }
  .middle {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: space-between;
  }
  .board,
  .pots,
  .pot,
  .pile,
  .hole {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.35em;
  }
  .pots {
    position: relative;
    z-index: 2;
    gap: 0.2em;
    width: calc(100% + 2em);
    height: 1.7em;
  }
  .pot:not(:only-child) {
    padding-inline: 0.4em;
    font-size: 0.95em;
  }
  .pot,
  .result {
    padding: 0.15em 0.7em;
    border-radius: 1em;
    font-size: 1.1em;
    background: #062a1cd9;
  }
  .cramped .result {
    font-size: 1em;
  }
  .result {
    overflow: hidden;
    text-overflow: ellipsis;
    font-weight: 700;
    color: var(--on-amber);
    background: var(--amber);
    animation: pop 0.3s;
  }

  .seat {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: end;
    padding-bottom: 1.2em;
  }
  .seat mg-portrait {
    width: calc(var(--portrait) + 0.4em);
    margin-bottom: -0.4em;
    transform-origin: bottom;
    transition: 0.3s;
    transition-property: filter, opacity, scale, translate;
  }
  .folded mg-portrait {
    filter: saturate(0.55) brightness(0.78);
    scale: 0.92;
  }
  .out mg-portrait {
    filter: grayscale(1);
    opacity: 0.25;
    scale: 0.85;
  }
  .plate {
    position: relative;
    display: grid;
    flex: none;
    place-content: center;
    width: 100%;
    height: 2.7em;
    padding: 0 0.3em;
    border-radius: 0.7em;
    text-align: center;
    background: #171a23;
    box-shadow:
      0 0 0 1px #ffffff2b,
      0 0.2em 0.5em #0006;
    transition: box-shadow 0.2s;
  }
  .name {
    overflow: hidden;
    text-overflow: ellipsis;
    color: #cdd2e0;
  }
  .plate b {
    font-size: 1.15em;
    line-height: 1.05;
  }
  :is(.folded, .out) .plate :is(b, .name) {
    color: #9096a8;
  }
  .acting .plate {
    box-shadow:
      0 0 0 0.2em var(--amber),
      0 0 1.1em #ffc24788;
  }
  .winner .plate {
    background: var(--amber);
  }
  .winner .plate :is(b, .name) {
    color: var(--on-amber);
  }
  .tag {
    z-index: 1;
    top: calc(100% - 0.05em);
    left: 50%;
    width: max-content;
    /* A seat at the table's edge has little room beside it. */
    max-width: calc(100% + 0.8em);
    padding: 0.05em 0.45em;
    border-radius: 0.65em;
    white-space: normal;
    text-wrap: balance;
    overflow-wrap: anywhere;
    translate: -50%;
    font-size: 0.95em;
    font-weight: 700;
    color: #171a23;
    background: #e9ecf4;
    box-shadow: 0 0.1em 0.3em #0006;
    animation: pop 0.25s;
  }
  .tag.fold {
    color: #dfe3ee;
    background: #454b5e;
  }
  .tag:is(.check, .call) {
    background: #a5dcf5;
  }
  .tag:is(.bet, .raise) {
    background: var(--amber);
  }
  .tag.allIn {
    color: #fff;
    background: #c81e32;
  }

  .hole {
    right: 0;
    bottom: 4em;
    gap: 0;
    animation: arrive 0.45s calc(var(--seat) * 50ms) ease-out backwards;
  }
  .hole.shut {
    --card: calc(var(--portrait) * 0.16 + 0.8em);
  }
  .shut .card {
    rotate: -8deg;
  }
  .shut .card + .card {
    margin-left: -0.6em;
    rotate: 12deg;
  }
  .hole.gone {
    opacity: 0;
    translate: var(--from);
    transition: 0.45s ease-in;
    transition-property: opacity, translate;
  }
  .seat:not(.own) .open {
    --card: clamp(2em, var(--portrait) * 0.26 + 0.6em, 2.8em);
  }
  .seat:not(.own) .open .card + .card {
    margin-left: -0.12em;
  }
  .seat:has(.open) mg-portrait {
    translate: -17%;
    scale: 0.86;
  }

  .own {
    flex-direction: row-reverse;
    align-items: end;
    justify-content: space-between;
    padding-bottom: 0.3em;
  }
  .own .plate {
    width: 7.2em;
  }
  .own .hole {
    position: static;
    gap: 0.35em;
  }
  .own .tag {
    top: auto;
    bottom: calc(100% + 0.15em);
  }

  @keyframes pop {
    from {
      opacity: 0;
      scale: 0.7;
    }
  }
  @media (forced-colors: active) {
    .scene {
      forced-color-adjust: none;
    }
  }
`;
