/** The look of `<fliperama-elves>`. */
import { css } from 'lit';
import { fieldStyles } from './field.styles.ts';

/** The tabs, the controls and the reports, around the battlefield's own styles. */
export const elementStyles = css`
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
  /* In the battle, problems show below the buttons that caused them. */
  [role='tabpanel']:has(.field) {
    display: contents;
  }
  .frame:has(.field) > .error {
    order: 1;
  }
  .actions ~ :not(.warnings) {
    order: 2;
  }
  .actions .primary {
    flex: 0 1 11em;
  }
  .actions select {
    height: 40px;
    padding-inline: 6px;
  }
  [part~='pause'] {
    min-width: 5.4em;
  }
  [part~='reset'] {
    margin-inline-start: auto;
  }
  [aria-disabled='true'] {
    opacity: 0.5;
    cursor: default;
  }
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  .pill,
  .option {
    display: flex;
    align-items: center;
    gap: 6px;
    cursor: pointer;
  }
  .pill {
    min-height: 40px;
    padding: 4px 12px 4px 8px;
    border: 2px solid var(--border);
    border-radius: 20px;
    font-weight: 600;
    overflow-wrap: anywhere;
  }
  .pill:has(:checked) {
    border-color: var(--accent);
    background: var(--panel);
  }
  :is(.pill, .option) input {
    flex: none;
    width: 16px;
    height: 16px;
    margin: 4px 0;
  }
  .rule {
    display: grid;
    flex: 1 1 28em;
    align-content: center;
    min-height: 3.3em;
    padding-inline: 4px;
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
  span.kind {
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
  tfoot :is(td, th) {
    border-top: 1px solid var(--border);
    font-weight: 700;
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
  span.life {
    display: inline-flex;
    align-items: center;
    gap: 6px;
  }
  td .life span {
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
    .pill,
    .actions > * {
      flex-grow: 1;
    }
    .actions .primary {
      flex-basis: 100%;
    }
    .pill {
      font-size: 0.875em;
    }
    table {
      font-size: 0.875em;
    }
  }
  [role='tablist'] {
    display: flex;
    border-bottom: 2px solid var(--border);
  }
  button[role='tab'] {
    margin-bottom: -2px;
    padding: 4px clamp(3px, 1.6cqi, 16px);
    border: 0;
    border-bottom: 3px solid transparent;
    border-radius: 0;
    background: none;
    color: var(--muted);
    font-size: clamp(11px, 3.6cqi, 1em);
  }
  button[aria-selected='true'] {
    border-color: var(--accent);
    color: var(--text);
  }
  #army {
    margin-inline-start: auto;
  }
  @container (max-width: 520px) {
    button[role='tab'] {
      flex: auto;
      min-width: 0;
      padding-inline: 0;
      font-weight: 500;
    }
  }
  [role='tabpanel'] {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
  }
  .options,
  .survivors {
    column-gap: 20px;
  }
  @container (max-width: 420px) {
    [role='tabpanel'] > .row > button {
      flex-grow: 1;
      font-size: 0.875em;
    }
  }
`;
