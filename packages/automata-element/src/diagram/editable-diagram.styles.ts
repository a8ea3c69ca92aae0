/** The look of selections, problems and focus rings in a diagram. */
import { css } from 'lit';

/** Goes after the live diagram's styles. */
export const editableDiagramStyles = css`
  .figure .selected {
    --ink: var(--accent);
  }
  .figure .selected .line {
    stroke-width: 3;
  }
  .figure .hit {
    fill: none;
    stroke: transparent;
    stroke-width: 14;
  }
  .figure .ring {
    fill: none;
    stroke-width: 2.5;
  }
  .figure .faulty {
    --ink: var(--bad);
  }
  .figure g {
    outline: none;
  }
  .figure :is(.selected, g:focus-visible) :is(.ring, .chip) {
    stroke: var(--accent);
    stroke-width: 2.5;
  }
  .figure g:focus-visible :is(.ring, .chip),
  .figure .missing .pill,
  .figure .faulty .line {
    stroke-dasharray: 5 3;
  }
  .figure .badge {
    fill: var(--bad);
  }
  .figure .alarm {
    fill: var(--background);
    font-weight: 700;
  }
  .editable g {
    cursor: pointer;
  }
  .transitions button {
    min-height: 28px;
    padding-block: 0;
    color: var(--text);
  }
  .transitions .selected {
    outline: 2px dashed var(--text);
    outline-offset: -2px;
  }
`;
