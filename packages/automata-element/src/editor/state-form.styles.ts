/** The look of a state's form, with its transitions. */
import { css } from 'lit';

/** The form stands in a panel of the class `editor`. */
export const stateFormStyles = css`
  .editor,
  .exits,
  .verdict form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 8px;
  }
  .editor {
    padding: 10px;
  }
  .caption {
    display: block;
    margin-bottom: 3px;
    color: var(--muted);
    font-size: 0.8em;
    font-weight: 600;
  }
  .exits,
  .exits .caption {
    gap: 4px;
    margin: 0;
  }
  .fault,
  .faulty small {
    color: var(--bad);
  }
  p.fault {
    font-size: 0.875em;
  }
  [aria-invalid='true'],
  .faulty select {
    border-color: var(--bad);
  }
  .transition {
    display: grid;
    grid-template-columns: minmax(0, 4fr) auto minmax(0, 5fr) auto auto;
    align-items: center;
    gap: 0 3px;
    font-size: 0.9em;
  }
  .automaton-editor .transition :is(select, input) {
    min-height: 32px;
    padding-inline: 3px 0;
  }
  .automaton-editor .exits .transition button {
    width: 26px;
    min-height: 32px;
    border-color: transparent;
    background: none;
    color: var(--muted);
  }
  .automaton-editor .exits .transition button:hover {
    color: var(--accent);
  }
  .transition small {
    grid-column: 1 / -1;
    padding-inline-start: 4px;
  }
  .transition:not(.faulty) small {
    color: var(--muted);
  }
  .apart {
    justify-content: space-between;
  }
`;
