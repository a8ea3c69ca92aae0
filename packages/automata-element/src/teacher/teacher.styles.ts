/** The look of the teacher's page. */
import { css } from 'lit';

/** Its steps, the table of marks and the dialog of feedback. */
export const teacherStyles = css`
  section {
    display: flex;
    flex-direction: column;
    gap: 10px;
    overflow-wrap: anywhere;
  }
  section > [role='status']:not(.verdict, p, :has(p)) {
    position: absolute;
  }
  h2 {
    font-size: 1.125rem;
  }
  textarea {
    font:
      0.875rem/1.5 ui-monospace,
      Menlo,
      Consolas,
      'DejaVu Sans Mono',
      monospace;
    resize: vertical;
  }
  progress {
    width: min(20em, 60cqi);
    accent-color: var(--accent);
  }
  .verdict {
    min-height: 1.45em;
  }
  .verdict > * + * {
    margin-block-start: 8px;
  }
  .good {
    color: var(--good);
  }
  .bad {
    color: var(--bad);
  }
  .warning p {
    padding: 4px 10px;
    border-inline-start: 5px solid #d99a00;
  }
  button.link,
  td button {
    display: block;
    min-height: 28px;
    padding: 0;
    border: 0;
    border-radius: 0;
    background: none;
    font-weight: inherit;
  }
  .link {
    text-align: start;
    text-decoration: underline;
  }
  summary {
    font-weight: 600;
    cursor: pointer;
  }
  ul {
    margin: 4px 0 0;
    padding-inline-start: 24px;
  }
  .scroller {
    max-height: 75vh;
    overflow: auto;
    scroll-padding-block: 48px;
    border: 1px solid var(--border);
    border-radius: 8px;
    background: var(--background);
  }
  table {
    min-width: 100%;
    border-spacing: 0;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  th,
  td {
    padding: 4px 8px;
    border-block-end: 1px solid var(--border);
    text-align: center;
  }
  th {
    position: sticky;
    background: var(--background);
  }
  thead th {
    top: 0;
    z-index: 1;
  }
  th:first-child {
    left: 0;
    min-width: min(12em, 34cqi);
    text-align: start;
    white-space: normal;
  }
  thead th:first-child {
    z-index: 2;
  }
  th button.link {
    display: inline-block;
    margin-inline-end: 4px;
  }
  small {
    color: var(--muted);
    font-weight: 400;
  }
  td button {
    width: 100%;
  }
  .right {
    background: color-mix(in srgb, var(--good) 18%, transparent);
  }
  .partial {
    background: color-mix(in srgb, #ffb400 22%, transparent);
  }
  .wrong {
    background: color-mix(in srgb, var(--bad) 18%, transparent);
  }
  dialog[open] {
    display: grid;
    grid-template-rows: auto 1fr;
    justify-items: end;
    gap: 8px;
    width: 56rem;
    height: 46rem;
    padding: 8px;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--background);
    color: inherit;
  }
  ::backdrop {
    background: #0008;
  }
  iframe {
    width: 100%;
    height: 100%;
    border: 0;
  }
`;
