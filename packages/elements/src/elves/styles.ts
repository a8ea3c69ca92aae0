/** The look of `<fliperama-elves>`. */
import { css } from 'lit';
import { fieldStyles } from './field-styles.ts';

/** The controls and the reports, around the battlefield's own styles. */
export const styles = css`
  ${fieldStyles}
  h2 {
    font-size: 1.1em;
  }
  h3,
  thead th {
    color: var(--muted);
    font-size: 0.8em;
    font-weight: 600;
  }
  .error {
    order: 1;
  }
  fieldset,
  .panel {
    order: 2;
  }
  .actions .primary {
    flex: 0 1 14em;
  }
  .actions :last-child {
    margin-inline-start: auto;
  }
  [aria-disabled='true'] {
    opacity: 0.5;
    cursor: default;
  }
  fieldset {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 190px), 1fr));
    gap: 8px;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  .card {
    display: flex;
    flex-direction: column;
    border: 2px solid var(--border);
    border-radius: calc(var(--radius) * 0.7);
  }
  .chosen {
    border-color: var(--accent);
    background: var(--panel);
  }
  label {
    display: flex;
    align-items: start;
    gap: 8px;
    padding: 8px 10px;
    cursor: pointer;
  }
  label:first-child {
    flex: 1;
  }
  input {
    flex: none;
    width: 16px;
    height: 16px;
    margin: 3px 0 0;
  }
  .rule {
    display: block;
  }
  .option {
    border-top: 1px dashed var(--border);
  }
  .report {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
    overflow-wrap: anywhere;
  }
  .pair {
    display: grid;
    gap: 12px 32px;
  }
  ol,
  ul {
    margin: 4px 0 0;
    padding-inline-start: 2.2em;
  }
  ul {
    padding: 0;
    list-style: none;
  }
  li {
    padding-block: 2px;
  }
  em {
    color: light-dark(#8a4600, #ffc670);
    font-size: 0.875em;
  }
  .kind {
    padding: 1px 7px;
    border-radius: 1em;
    background: color-mix(in srgb, var(--cloak) 28%, transparent);
    font-size: 0.75em;
    white-space: nowrap;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    color: inherit;
    font-variant-numeric: tabular-nums;
  }
  td,
  th {
    padding: 3px 0 3px 8px;
    font-weight: 400;
    text-align: end;
  }
  td,
  thead th {
    white-space: nowrap;
  }
  tr > :first-child {
    padding-inline-start: 0;
    text-align: start;
  }
  tbody tr {
    border-top: 1px solid var(--border);
  }
  .life {
    display: inline-flex;
    align-items: center;
    gap: 6px;
  }
  .life span {
    min-width: 2.9em;
  }
  .bar {
    width: clamp(24px, 11cqi, 110px);
    height: 6px;
    border-radius: 3px;
    background: var(--border);
  }
  .high {
    fill: #3ecf7a;
  }
  .middle {
    fill: #f5b82e;
  }
  .low {
    fill: #ff5d73;
  }
  .more {
    margin-top: 8px;
    font-size: 0.875em;
  }
  @container (min-width: 640px) {
    .pair {
      grid-template-columns: 3fr 2fr;
    }
  }
  @container (max-width: 520px) {
    .actions .primary {
      flex-basis: 100%;
    }
    table {
      font-size: 0.875em;
    }
  }
`;
