/** The look of the daily, challenges, records and full screen. */
import { css } from 'lit';

/** What the arcade adds to the cabinet's styles. */
export const arcadeStyles = css`
  .cabinet {
    --muted: #b3add6;
    --good: #63e6a6;
  }
  .cabinet:has(.banner) {
    padding-top: 30px;
  }
  .banner {
    position: absolute;
    inset: 6px 4px auto;
    overflow: hidden;
    color: #ffd23f;
    font-size: 0.8em;
    font-variant-numeric: tabular-nums;
    text-align: center;
    white-space: nowrap;
  }
  .ahead {
    color: var(--good);
  }
  .behind {
    color: #ff8fa9;
  }
  .card small,
  .card strong {
    display: block;
  }
  .card small {
    color: var(--muted);
  }
  .card p {
    text-wrap: balance;
  }
  .overlay:has(.share) {
    grid-template-columns: minmax(0, 21em);
  }
  .card textarea {
    font-size: 0.75em;
  }
  .minor,
  .kinds {
    font-size: 0.875em;
  }
  .kinds {
    display: flex;
    gap: 4px;
  }
  .kinds button {
    flex: 1;
    padding-inline: 8px;
    background: none;
    white-space: nowrap;
  }
  .kinds [aria-pressed='true'] {
    background: var(--panel);
    color: var(--accent);
    text-decoration: underline;
  }
  .records > :not(summary) {
    margin-top: 8px;
  }
  .records select {
    width: 100%;
  }
  .records ol,
  .records form {
    font-size: 0.875em;
  }
  .records small {
    font-weight: normal;
  }
  @container (width < 480px) {
    .main {
      font-size: 0.8em;
    }
  }

  .frame.full {
    position: fixed;
    inset: 0;
    display: flex;
    flex-direction: column;
    width: auto;
    height: auto;
    margin: 0;
    padding: 6px;
    overflow: auto;
    overscroll-behavior: contain;
    border: 0;
    border-radius: 0;
    background: var(--fliperama-pacman-floor, #08061a);
    color: var(--text);
    color-scheme: dark;
  }
  .full .game {
    flex: 1;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    align-items: stretch;
    min-height: 0;
  }
  .full .cabinet {
    grid-area: 1 / 1;
    grid-template-rows: auto minmax(0, 1fr);
    min-height: 0;
  }
  .full .cabinet > canvas {
    height: 100%;
    min-height: 0;
    max-height: none;
  }
  .full .overlay {
    overflow: auto;
    align-content: safe center;
  }
  .full .overlay.paused {
    align-content: start;
  }
  .full .overlay.paused.low {
    align-content: end;
  }
  .full .game > .side {
    grid-area: 2 / 1;
    align-content: center;
  }
  .full .side > .row {
    justify-content: center;
  }
  .full .automata,
  .full .side > :not(.pad, .main) {
    display: none;
  }
  @media (height < 480px) {
    .full .card {
      gap: 6px;
      padding-block: 6px;
      font-size: 0.8em;
    }
    .full .card h2 {
      font-size: 1.4em;
    }
  }
  /* The pad would leave no room for the maze, and swipes steer too. */
  @media (height < 480px) and (orientation: portrait) {
    .full .pad {
      display: none;
    }
  }
  @media (orientation: landscape) {
    .full .game {
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(150px, 26vw, 220px);
    }
    .full .game > .side {
      grid-area: 1 / 2;
    }
  }
`;
