/** The look of the diagram's frame, its heading and the handle that pulls out arrows. */
import { css } from 'lit';

/** Goes after the diagram's own styles. */
export const diagramPanelStyles = css`
  .machine,
  .machine .diagram {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 6px;
  }
  .heading {
    gap: 4px 6px;
  }
  .heading select {
    margin-inline-end: auto;
  }
  .heading p,
  .diagram summary.muted,
  .diagram > p {
    font-size: 0.8em;
    line-height: 1.2;
  }
  .heading p {
    flex: 1 1 100%;
    order: 1;
    min-width: 0;
  }
  .news {
    color: var(--accent);
    font-weight: 700;
  }
  /* A solid ring would read as an accepting state's second circle. */
  .machine .selected:not(:focus-visible) .ring {
    stroke-opacity: 0.3;
    stroke-width: 9;
  }
  .machine .figure {
    border: 1px solid var(--border);
    background:
      radial-gradient(var(--border) 0.8px, transparent 1px) 0 0 / 18px 18px,
      var(--background);
  }
  .machine .figure > svg {
    min-width: 0;
    min-height: 220px;
    max-height: var(--fliperama-diagram-height, 70svh);
    overflow: visible;
  }
  .editable .node {
    cursor: grab;
  }
  .editable .handle {
    cursor: crosshair;
  }
  .handle circle {
    fill: var(--background);
  }
  .handle :is(circle, path),
  .pull {
    stroke: var(--accent);
    stroke-linecap: round;
    stroke-width: 2;
  }
  .handle .reach {
    fill: transparent;
    stroke: none;
  }
  .handle.arrow .reach {
    stroke: var(--accent);
    stroke-dasharray: 3 4;
  }
  .pull {
    stroke-dasharray: 6 6;
    pointer-events: none;
  }
  .automaton-editor .transitions button {
    min-height: 26px;
    border-width: 1px;
  }
  @container (width >= 640px) {
    .machine .diagram > :is(.figure, .transitions) {
      flex: 1;
      min-height: 260px;
      contain: size;
    }
    .machine .figure > svg {
      height: 100%;
      max-height: none;
    }
  }
  .machine.zoomed .figure {
    max-height: var(--fliperama-diagram-height, 70svh);
  }
  .machine.zoomed .figure > svg {
    width: max(11em, 130%);
    max-width: none;
    height: auto;
    max-height: none;
  }
  @container (width >= 1400px) {
    .heading p {
      flex-basis: 0;
      order: 0;
    }
  }
`;
