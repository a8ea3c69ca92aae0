/** The look of the verdicts, the constructions, the description and the comparison. */
import { css } from 'lit';

/** Goes after the layout's styles. */
export const toolsStyles = css`
  .yes {
    color: var(--good);
  }
  .no {
    color: var(--bad);
  }
  .tally {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 8px;
    font-size: 0.9em;
    font-weight: 600;
  }
  .verdicts {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 260px), 1fr));
    gap: 3px;
    max-height: 22em;
    margin: -4px;
    padding: 4px;
    overflow: auto;
    list-style: none;
  }
  .automaton-editor .verdicts button {
    flex-wrap: wrap;
    gap: 0 6px;
    width: 100%;
    height: 100%;
    min-height: 32px;
    padding-inline: 6px 10px;
    border-width: 1px;
    font-size: 0.9em;
    text-align: start;
  }
  .verdicts .icon {
    width: 13px;
    color: var(--muted);
  }
  .verdicts button > code {
    flex: 1;
    min-width: 3em;
  }
  .verdicts small {
    width: 100%;
    color: var(--bad);
    text-align: end;
  }
  .tools code {
    font-weight: 400;
    overflow-wrap: anywhere;
  }
  .missed button {
    border-color: var(--bad);
    box-shadow: inset 3px 0 var(--bad);
  }
  .verdicts [aria-current='true'] {
    border-color: var(--accent);
    box-shadow: 0 0 0 1px var(--accent);
  }
  .choices {
    gap: 4px;
    font-size: 0.9em;
  }
  .choices > button:not(.word) {
    flex: 1 1 auto;
  }
  .automaton-editor button.word {
    min-width: 30px;
    min-height: 28px;
    padding: 0 7px;
    border-width: 1px;
  }
  .spare,
  [role='group'] > .other {
    margin-top: 6px;
  }
  .automaton-editor .spare input {
    width: 3em;
    min-height: 30px;
  }
  .outcome {
    display: grid;
    gap: 4px;
    padding: 8px 10px;
    border-inline-start: 4px solid;
    border-radius: 6px;
    background: var(--background);
  }
  .outcome p + p {
    color: var(--text);
  }
  .counts {
    max-width: 30em;
    border-collapse: collapse;
    font-size: 0.875em;
    font-variant-numeric: tabular-nums;
  }
  .counts :is(th, td) {
    padding: 0 8px 0 0;
    text-align: start;
  }
  .counts td:last-child {
    width: 30%;
    padding: 0;
  }
  meter {
    width: 100%;
  }
  /* Most jobs are over before this is seen. */
  .working {
    animation: appear 0.3s step-end;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
`;
