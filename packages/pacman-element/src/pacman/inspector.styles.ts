/** The look of what `show-automata` adds. */
import { css } from 'lit';

/** The movers as buttons, and the column that they share with the diagram. */
export const inspectorStyles = css`
  .automata .movers {
    grid-template-columns: repeat(auto-fit, minmax(96px, 1fr));
  }
  button.mover {
    grid-template-columns: 24px minmax(0, 1fr);
    gap: 2px 4px;
    width: 100%;
    padding: 4px;
    font-size: 0.75em;
    background: var(--background);
    text-align: start;
  }
  button.mover canvas {
    width: 24px;
  }
  button.mover code {
    grid-column: 1 / -1;
    padding: 0;
    border: 0;
    background: none;
    font-size: 1em;
  }
  button.mover[aria-pressed='true'] {
    background: var(--accent);
    color: var(--on-accent);
  }
  button.mover[aria-pressed='true'] span {
    text-decoration: underline;
  }
  .automata h3,
  .automata h3 + p {
    display: inline;
    margin-inline-end: 6px;
  }
  .inspecting .paused p {
    display: none;
  }
  .automata {
    grid-column: 1 / -1;
  }
  .inspector {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }
  @container (width < 480px) {
    .inspector .figure {
      margin-inline: -10px;
    }
  }
  @container (width >= 860px) {
    .inspecting {
      grid-template: auto 1fr / minmax(0, 6fr) minmax(0, 7fr);
    }
    .inspecting > .side {
      grid-area: 2 / 1;
    }
    .inspecting > .automata {
      grid-area: 1 / 2 / 3;
    }
  }
`;
