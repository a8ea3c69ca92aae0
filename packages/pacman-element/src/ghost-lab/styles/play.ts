/** The look of the maze, its controls and the judge's cards. */
import { css } from 'lit';

/** The cabinet is dark in any theme, so that the maze can glow. */
export const playStyles = css`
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
  .check {
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: 26px;
    font-size: 0.93em;
  }
  .check input {
    margin: 0;
  }
  .pad {
    margin-top: 6px;
  }
  .finding {
    display: flex;
    flex-wrap: wrap;
    align-content: start;
    align-items: center;
    gap: 6px 10px;
    padding: 10px;
  }
  .finding > div {
    flex: 1 1 11em;
    line-height: 1.3;
  }
  .finding > .wide {
    flex-basis: 100%;
  }
  .gauge {
    display: block;
    width: 100%;
    height: 18px;
    margin-block: 3px;
  }
  .track {
    fill: var(--border);
  }
  .filled {
    fill: var(--good);
  }
  .yardstick {
    stroke: #e0264a;
    stroke-width: 3;
    vector-effect: non-scaling-stroke;
  }
  @container (width >= 640px) {
    .cabinet {
      flex: 1 0 auto;
      min-height: 240px;
      max-height: none;
    }
  }
`;
