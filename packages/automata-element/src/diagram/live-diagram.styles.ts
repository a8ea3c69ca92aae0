/** The look of a diagram, its table and its tape. What is lit is also bolder, never only coloured. */
import { css } from 'lit';

/** Goes after the shared theme, whose colours it uses. */
export const liveDiagramStyles = css`
  .diagram,
  .diagram details[open] {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }
  .diagram summary {
    cursor: pointer;
  }
  .figure,
  .transitions {
    overflow: auto;
    border-radius: calc(var(--radius) * 0.6);
    background: var(--background);
  }
  .figure > svg {
    display: block;
    width: 100%;
    /* At full scale it is 10em wide. Below 42% it could not be read, so it scrolls instead. */
    min-width: 4.2em;
    max-width: 14em;
    max-height: var(--fliperama-diagram-height, max(300px, 100svh - 320px));
    margin: auto;
    text-anchor: middle;
    text-rendering: geometricPrecision;
    user-select: none;
    --ink: var(--muted);
  }
  .figure > svg > * {
    font:
      13px ui-monospace,
      Menlo,
      Consolas,
      monospace;
  }
  .figure text {
    fill: var(--text);
  }
  .figure .aside {
    fill: var(--muted);
    font-style: italic;
  }
  .figure .box {
    fill: none;
    stroke: var(--muted);
    stroke-opacity: 0.55;
    stroke-width: 1.5;
  }
  .figure .line {
    fill: none;
    stroke: var(--ink);
    stroke-width: 1.5;
  }
  .figure .head {
    fill: var(--ink);
  }
  .figure .chip {
    fill: var(--background);
  }
  .figure .tag {
    fill: var(--background);
    stroke: var(--ink);
    stroke-dasharray: 2 3;
  }
  .figure .pill {
    fill: var(--panel);
    stroke: var(--ink);
    stroke-width: 1.5;
  }
  .figure .name:first-of-type,
  .figure .lit .symbols {
    font-weight: 700;
  }
  .figure .faded {
    opacity: 0.25;
  }
  .figure :is(.lit, .walked) {
    --ink: var(--accent);
  }
  .figure .lit .line,
  .figure .walked :is(.line, .pill:first-of-type) {
    stroke-width: 3;
  }
  .figure .lit :is(.pill, .chip) {
    fill: var(--accent);
  }
  .figure .lit .pill + .pill {
    stroke: var(--on-accent);
  }
  .figure .lit :is(.name, .symbols) {
    fill: var(--on-accent);
  }
  .transitions table {
    min-width: 100%;
    border-collapse: collapse;
    font:
      0.8em/1.5 ui-monospace,
      monospace;
    white-space: nowrap;
  }
  .transitions :is(th, td) {
    padding: 2px 8px;
    border: 1px solid var(--border);
    text-align: start;
  }
  .transitions small {
    font-weight: 400;
  }
  .transitions [aria-current='true'] {
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 700;
  }
  .tape {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 8px;
  }
  .tape ol {
    display: flex;
    justify-content: flex-end;
    height: 2.2em;
    margin: 0;
    padding: 0;
    overflow: hidden;
    border-block: 1px solid var(--border);
    background: var(--background);
    font:
      0.8em/2.1 ui-monospace,
      monospace;
    list-style: none;
    mask: linear-gradient(to right, transparent, #000 2em);
  }
  .tape li {
    flex: none;
    padding-inline: 8px;
    border-inline-start: 1px solid var(--border);
  }
  .tape .aside {
    background: var(--text);
    color: var(--background);
  }
  .tape li:nth-last-child(1 of :not(.aside)) {
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 700;
  }
`;
