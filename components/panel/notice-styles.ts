import { css } from 'lit';

export const noticeStyles = css`
  .note {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 6px 4px 6px 14px;
    border-radius: var(--radius);
    font-weight: 600;
    background: var(--surface);
    /* Seen only under forced colours. */
    outline: 1px solid #0000;
  }
  .note p {
    flex: auto;
    max-height: 25vh;
    overflow: auto;
    overflow-wrap: anywhere;
  }
  .note .primary {
    flex: none;
    max-width: 50%;
    padding-block: 4px;
    overflow-wrap: anywhere;
  }
  .note:is(.plain, .done, .failed) {
    --tone: var(--yellow);
    background: color-mix(in srgb, var(--tone) 24%, var(--surface));
  }
  .note.done {
    --tone: var(--green);
  }
  .note.failed {
    --tone: var(--red);
  }
  .drawer .note {
    margin: 8px 12px 0;
  }
  /* Moved back by the share of its own height that it is down the window, it never leaves the window. */
  .bubbles {
    position: fixed;
    inset: min(var(--at), 99%) 38px auto auto;
    translate: 0 calc(-1 * min(var(--at), 99%));
    display: grid;
    gap: 8px;
    width: max-content;
    max-width: min(420px, 100% - 48px);
    background: none;
  }
  .bubbles.left {
    left: 38px;
    right: auto;
  }
  .bubbles .note {
    box-shadow:
      0 0 0 1px #8884,
      0 4px 14px #0003;
  }
  .bubbles:not(:popover-open) {
    display: none;
  }
  @media (prefers-reduced-motion: no-preference) {
    .note {
      animation: note-arrives 0.2s;
    }
  }
  @media print {
    .bubbles {
      display: none;
    }
  }
  @keyframes note-arrives {
    from {
      scale: 0.94;
    }
  }
`;
