/** The look of `<fliperama-pacman>`. The cabinet is dark in any theme, so that the maze can glow. */
import { css } from 'lit';

/** The cabinet, its overlay and the side panel. */
export const layoutStyles = css`
  .game {
    display: grid;
    outline: none;
    gap: 12px;
    grid-template-columns: minmax(0, 1fr);
  }
  .cabinet {
    --floor: var(--fliperama-pacman-floor, #08061a);
    position: relative;
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    min-height: 320px;
    padding: 8px 4px 4px;
    border-radius: calc(var(--radius) * 0.7);
    background: var(--floor);
    color: #f4f1ff;
    user-select: none;
    -webkit-user-select: none;
    -webkit-tap-highlight-color: transparent;
  }
  .cabinet.steering {
    touch-action: none;
  }
  .cabinet > canvas {
    grid-area: 2 / 1;
    align-self: center;
    width: 100%;
    max-height: var(--fliperama-pacman-height, max(260px, 100svh - 150px));
  }
  .hud {
    display: flex;
    justify-content: space-around;
    gap: 8px;
    margin: 0;
    font-variant-numeric: tabular-nums;
    line-height: 1.2;
    text-align: center;
  }
  .hud div {
    flex: 1;
  }
  dt {
    color: #b3add6;
    font-size: 0.7em;
    letter-spacing: 0.12em;
    text-transform: uppercase;
  }
  dd {
    margin: 0;
    font-size: 1.2em;
    font-weight: 800;
  }
  .life {
    width: 0.85em;
    margin-inline: 1px;
    fill: #ffd23f;
  }
  .overlay {
    position: relative;
    grid-area: 2 / 1;
    display: grid;
    place-content: center;
    padding: 6px;
    border-radius: inherit;
    background: color-mix(in srgb, var(--floor) 30%, transparent);
  }
  .card {
    --accent: #ffd23f;
    --background: #120e2e;
    --panel: #2c2759;
    --border: #4a4388;
    display: grid;
    gap: 10px;
    max-width: 21em;
    padding: clamp(12px, 3cqi, 24px);
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--background);
    text-align: center;
  }
  /* The card is always dark, so its title stays yellow, and its main button until the page has an accent. */
  .overlay {
    /* This is the theme's colour for text on the accent, and is invalid with no accent from the page. */
    --on-page-accent: color-mix(in srgb, var(--fliperama-accent) 0%, var(--on-accent));
  }
  .card .primary {
    --accent: var(--fliperama-accent, #ffd23f);
    --on-accent: var(--on-page-accent, var(--fliperama-on-accent, #201a40));
    outline-color: #ffd23f;
  }
  .card h2 {
    color: var(--accent);
    font-size: clamp(1.4em, 5cqi, 2em);
    letter-spacing: 0.06em;
    line-height: 1.1;
    text-transform: uppercase;
  }
  .paused {
    place-content: start stretch;
    padding: 0;
    background: none;
  }
  .paused.low {
    align-content: end;
  }
  .paused .card {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-evenly;
    gap: 4px 10px;
    max-width: none;
    padding: 4px 8px;
    border-radius: inherit;
  }
  .paused h2 {
    font-size: 1.2em;
  }
  .paused p {
    font-size: 0.875em;
  }
  .card .row {
    justify-content: center;
  }
  .side {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 12px;
  }
  h3 {
    font-size: 1em;
  }
  .movers {
    display: grid;
    gap: 6px;
    margin: 8px 0 0;
    padding: 0;
    list-style: none;
  }
  .mover {
    display: grid;
    grid-template-columns: 32px minmax(0, 2fr) minmax(0, 3fr);
    align-items: center;
    gap: 8px;
    font-size: 0.875em;
  }
  .movers canvas {
    width: 32px;
    border-radius: 8px;
    background: #08061a;
  }
  .movers span,
  .movers code {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .movers code {
    padding: 2px 6px;
    border: 1px solid var(--border);
    border-radius: 1em;
    background: var(--background);
    font:
      0.9em/1.5 ui-monospace,
      monospace;
    text-align: center;
  }
  .replays {
    font-size: 0.875em;
  }
  summary {
    font-weight: 600;
    cursor: pointer;
  }
  details p {
    margin-top: 8px;
  }
  @container (width < 480px) {
    .paused p {
      display: none;
    }
    .paused .card {
      column-gap: 4px;
      font-size: 0.8em;
    }
  }
  @container (width >= 600px) {
    .game {
      grid-template-columns: minmax(0, 1fr) clamp(250px, 32cqi, 320px);
      align-items: start;
    }
  }
`;
