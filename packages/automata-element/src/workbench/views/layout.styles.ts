/** Where the workbench's panels stand, and the look of their tabs and fields. */
import { css } from 'lit';

/** Goes after the editor's styles. */
export const layoutStyles = css`
  .workbench,
  .floor,
  .stack,
  .field {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 8px;
  }
  .floor {
    position: relative;
    gap: 10px;
  }
  .field {
    gap: 0;
  }
  .machine {
    order: -1;
    min-width: 0;
  }
  .heading {
    justify-content: end;
  }
  .heading:not(:has(.player)) p {
    flex-basis: 0;
    order: 0;
  }
  .stale .figure > svg {
    opacity: 0.4;
  }
  .blank :is(.verdict, .stack > .problems) {
    display: none;
  }
  @container (width >= 640px) {
    .floor {
      grid-template-columns: 280px minmax(0, 1fr);
    }
    .machine {
      order: 0;
    }
    .machine .diagram {
      flex: none;
      height: var(--fliperama-diagram-height, 380px);
    }
    .machine .diagram:has(details[open]) {
      height: calc(var(--fliperama-diagram-height, 380px) + 200px);
    }
    .tools {
      grid-column: 1 / -1;
    }
  }
  @container (width >= 1040px) {
    .floor {
      grid-template-columns: 280px minmax(0, 1fr) 330px;
    }
    .by-table .floor {
      grid-template-columns: minmax(280px, 2fr) minmax(0, 3fr) 330px;
    }
    .machine:not(:has(.explanation)) .diagram {
      flex: 1 0 auto;
      height: var(--fliperama-diagram-height, 480px);
    }
    .tools {
      grid-column: auto;
    }
  }
  .tabs {
    display: flex;
    border-bottom: 1px solid var(--border);
  }
  .automaton-editor .panel .tabs button {
    flex: 1 1 auto;
    min-width: 0;
    padding-inline: 2px;
    border: 0;
    border-bottom: 3px solid transparent;
    border-radius: 0;
    background: none;
    color: var(--muted);
    font-size: clamp(0.75em, 4cqi, 0.9em);
  }
  .automaton-editor .panel .tabs [aria-selected='true'] {
    border-color: var(--accent);
    color: var(--text);
  }
  textarea {
    width: 100%;
    padding: 6px 8px;
    font:
      0.95em/1.4 ui-monospace,
      monospace;
    resize: vertical;
  }
  #table {
    font-size: 0.85em;
    tab-size: 6;
  }
  .field .problems {
    margin-top: 6px;
  }
  .field .remarks {
    padding: 0;
    list-style: none;
  }
  .automaton-editor .signs button {
    flex: 1;
  }
  .automaton-editor .output input {
    width: 3.6em;
    min-height: 30px;
    padding-inline: 6px;
  }
  .automaton-editor .transition input {
    padding-inline: 8px;
    font-family: ui-monospace, monospace;
  }
  .state-menu {
    min-width: 0;
  }
  .automaton-editor .state-menu button[aria-pressed]:not(.primary) {
    border: 0;
    background: none;
    color: inherit;
  }
`;
