/** The look of the toolbar and its notices. */
import { css } from 'lit';

/** Goes after the controls' styles. */
export const toolbarStyles = css`
  .toolbar,
  .files {
    gap: 6px;
  }
  .files,
  .automaton-editor .files > * {
    flex: 1 1 auto;
  }
  .files > select {
    width: 10.5em;
  }
  .naming {
    flex: 100 1 15em;
  }
  .naming input {
    width: 0;
    max-width: 20em;
    font-size: 1.1em;
    font-weight: 700;
  }
  ::placeholder {
    color: var(--muted);
  }
  .notice {
    padding: 6px 6px 6px 12px;
    border: 1px solid var(--accent);
    border-radius: calc(var(--radius) * 0.7);
    background: var(--panel);
  }
  .pinned {
    position: sticky;
    top: 0;
    z-index: 1;
  }
  .notice :is(p, input) {
    flex: 1 1 11em;
    min-width: 0;
  }
`;
