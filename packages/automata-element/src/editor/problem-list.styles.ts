/** The look of the verdict, the problems and the form that maps symbols. */
import { css } from 'lit';

/** Goes after the controls' styles. */
export const problemListStyles = css`
  .verdict {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 4px 8px;
    padding-bottom: 8px;
    border-bottom: 1px solid var(--border);
    font-size: 0.9em;
  }
  .verdict > p {
    color: var(--good);
    font-weight: 700;
  }
  .broken > p {
    color: var(--bad);
  }
  .offer a {
    color: var(--accent);
    font-weight: 700;
  }
  .verdict > :is(form, [open], .offer) {
    width: 100%;
  }
  .problems {
    padding: 8px;
    border-inline-start: 4px solid var(--bad);
    border-radius: 6px;
    background: var(--background);
    font-size: 0.9em;
  }
  .remarks {
    margin: 0;
    padding-inline-start: 1.2em;
  }
  .automaton-editor .panel .remarks li button {
    display: inline-block;
    min-height: 24px;
    padding: 0;
    border: 0;
    background: none;
    font-weight: 400;
    text-align: start;
    text-decoration: underline dotted var(--muted);
    vertical-align: top;
  }
  .mapping {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(130px, 1fr));
    gap: 4px 10px;
  }
  .mapping code {
    max-width: 45%;
  }
  .automaton-editor .mapping select {
    padding-inline: 3px 0;
  }
`;
