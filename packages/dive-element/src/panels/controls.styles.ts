/** The look of what is pressed and filled in. */
import { css } from 'lit';

/** The welcome, the choices and the rows of tools. */
export const controlsStyles = css`
  .welcome,
  .choices {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }
  .welcome h2 {
    font-size: 1.7em;
    line-height: 1.15;
  }
  legend,
  summary,
  #question {
    padding: 0;
    font-weight: 600;
  }
  .counts {
    display: flex;
    gap: 6px;
    margin-top: 4px;
  }
  .counts button {
    flex: 1;
    padding-inline: 0;
  }
  :is(.counts, .tools) [aria-pressed='true'] {
    background: var(--text);
    color: var(--background);
  }
  .seat {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
    gap: 6px;
  }
  .tools {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  .tools button {
    flex: 1;
    min-height: 34px;
    padding: 3px 8px;
    font-size: 0.875em;
    white-space: nowrap;
  }
  [aria-disabled] {
    opacity: 0.5;
    pointer-events: none;
  }
  .seat input {
    min-width: 0;
    border-inline-start: 6px solid var(--suit);
  }
  small,
  ::placeholder {
    color: var(--muted);
  }
  .choices {
    padding: 10px;
    border-top: 5px solid var(--suit, var(--accent));
  }
  /* Two lines are kept, so that the buttons stay under the finger. */
  #question {
    min-height: 2.6em;
    outline: none;
    line-height: 1.3;
  }
  .buttons {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px;
  }
  .buttons button {
    display: flex;
    align-items: center;
    gap: 8px;
    padding-inline: 8px;
    background: var(--background);
    text-align: start;
  }
  .buttons .major {
    min-height: 46px;
    border-color: color-mix(in srgb, var(--suit) 65%, #000);
    background: var(--suit);
    color: var(--ink);
  }
  .buttons .minor {
    font-size: 0.875em;
  }
  kbd {
    padding: 0 6px;
    border: 1px solid;
    border-radius: 5px;
    font: inherit;
    font-size: 0.75em;
  }
`;
