/** The look of the maze and its controls. */
import { css } from 'lit';

/** The cabinet is dark in any theme, so that the maze can glow. */
export const gamePanelStyles = css`
  .play {
    display: flex;
    flex-direction: column;
    gap: 6px;
  }
  .cabinet {
    --floor: var(--fliperama-pacman-floor, #08061a);
    position: relative;
    aspect-ratio: 29 / 31;
    max-height: 60svh;
    width: 100%;
    border-radius: calc(var(--radius) * 0.7);
    background: var(--floor);
    -webkit-tap-highlight-color: transparent;
  }
  .cabinet canvas {
    position: absolute;
    inset: 4px;
    width: calc(100% - 8px);
    height: calc(100% - 8px);
  }
  .steering {
    touch-action: none;
  }
  .picking {
    cursor: crosshair;
  }
  .transport {
    gap: 4px;
  }
  .lab .transport button {
    flex: 1 1 0;
    width: auto;
  }
  .lab .transport .primary {
    flex-grow: 1.5;
  }
  .lab .transport select {
    flex: none;
    padding-inline: 4px;
  }
  .slider input {
    height: 24px;
    margin: 0;
    padding: 0;
    border: 0;
    background: none;
  }
  .slider span {
    min-width: 3.6em;
    font-variant-numeric: tabular-nums;
    text-align: end;
    white-space: nowrap;
  }
  .cast {
    gap: 0 14px;
  }
  .pad {
    margin-top: 6px;
  }
  @container (width >= 640px) {
    .cabinet {
      flex: 1 0 auto;
      min-height: 240px;
      max-height: none;
    }
  }
`;
