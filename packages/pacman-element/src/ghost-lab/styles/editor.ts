/** The look of the editor and the list of problems. */
import { css } from 'lit';

/** Goes after the layout's styles. */
export const editorStyles = css`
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
  .moves {
    display: flex;
    flex-wrap: wrap;
    gap: 6px 4px;
    padding-top: 3px;
  }
  .lab .moves button {
    position: relative;
    flex: 1 0 auto;
  }
  .lab .moves .square {
    width: 30px;
  }
  .rank {
    position: absolute;
    inset: -9px -3px auto auto;
    width: 17px;
    border-radius: 50%;
    background: var(--text);
    color: var(--background);
    font-size: 11px;
    line-height: 17px;
  }
  .transition {
    display: grid;
    grid-template-columns: minmax(0, 4fr) auto minmax(0, 5fr) auto auto;
    align-items: center;
    gap: 0 3px;
    font-size: 0.9em;
  }
  .lab .transition :is(select, input) {
    min-height: 32px;
    padding-inline: 3px 0;
  }
  .lab .exits .transition button {
    width: 26px;
    min-height: 32px;
    border-color: transparent;
    background: none;
    color: var(--muted);
  }
  .lab .exits .transition button:hover {
    color: var(--accent);
  }
  .transition small {
    grid-column: 1 / -1;
    padding-inline-start: 4px;
  }
  .transition:not(.faulty) small {
    color: var(--muted);
  }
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
  .verdict > :is(form, [open]) {
    width: 100%;
  }
  .apart {
    justify-content: space-between;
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
  .lab .panel .remarks li button {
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
  .lab .mapping select {
    padding-inline: 3px 0;
  }
  @container (width >= 1000px) {
    .problems {
      position: sticky;
      bottom: 0;
      max-height: 9em;
      overflow-y: auto;
    }
    .editor:has(.problems) {
      scroll-padding-bottom: 9em;
    }
  }
`;
