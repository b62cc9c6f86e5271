import { css } from 'lit';

export const chipStyles = css`
  .pile {
    gap: 0.25em;
    animation: arrive 0.35s ease-out backwards;
  }
  .pile b:not(:empty) {
    padding: 0 0.35em;
    border-radius: 0.6em;
    font-size: 1.05em;
    background: #062a1cd9;
  }
  .cramped .pile {
    gap: 0.1em;
  }
  .scene.cramped .pile > * {
    padding: 0;
    font-size: 0.92em;
  }
  .pile.swept {
    opacity: 0;
    animation: sweep 0.5s ease-in;
  }
  .pile.won {
    color: #ffd87f;
    animation: arrive 0.7s 0.4s ease-in-out backwards;
  }
  .chip {
    --chip: #7c889f;
    flex: none;
    width: 1.35em;
    height: 1.35em;
    border-radius: 50%;
    background:
      radial-gradient(closest-side, var(--chip) 48%, #fffc 52% 58%, var(--chip) 62% 70%, #0000 72%),
      repeating-conic-gradient(#fff 0 20deg, var(--chip) 0 60deg);
    box-shadow:
      0 0.14em color-mix(in srgb, var(--chip) 60%, #000),
      0 0.25em 0.25em #0007;
  }
  .pot .chip {
    font-size: 0.8em;
  }
  .tier-1 {
    --chip: #dc3b48;
  }
  .tier-2 {
    --chip: #2f7be5;
  }
  .tier-3 {
    --chip: #8b52dd;
  }
  .tier-4 {
    --chip: #d9940f;
  }
  .dealer {
    display: grid;
    place-content: center;
    border-radius: 50%;
    font-weight: 800;
    color: #171a23;
    background: #fbf7ec;
    box-shadow:
      0 0.15em #b5ad98,
      0 0.3em 0.3em #0007;
    transition:
      left 0.5s,
      top 0.5s;
  }
  @keyframes arrive {
    from {
      opacity: 0;
      translate: var(--from);
    }
    30% {
      opacity: 1;
    }
  }
  @keyframes sweep {
    from {
      translate: var(--from);
    }
    from,
    80% {
      opacity: 1;
    }
  }
`;
