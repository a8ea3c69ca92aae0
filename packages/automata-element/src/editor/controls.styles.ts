/** The look of the editor's buttons, lists and fields. */
import { css } from 'lit';

/** They apply inside a box of the class `automaton-editor`. */
export const controlsStyles = css`
  [tabindex='-1'] {
    outline: none;
  }
  .tight {
    flex-wrap: nowrap;
    gap: 6px;
  }
  .tight > :is(input, select) {
    flex: 1;
    min-width: 0;
  }
  .automaton-editor :is(button, select, input:not([type])) {
    min-height: 36px;
    padding: 3px 10px;
    text-overflow: ellipsis;
  }
  .automaton-editor button {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 6px;
  }
  .automaton-editor button.square {
    width: 36px;
    padding: 0;
  }
  .automaton-editor .panel button:not(.primary) {
    background: var(--background);
  }
  .automaton-editor button[aria-pressed='true']:not(.primary) {
    border-color: color-mix(in srgb, var(--accent) 70%, #000);
    border-bottom-width: 1px;
    border-top-width: 3px;
    background: var(--accent);
    color: var(--on-accent);
  }
  [aria-disabled] {
    opacity: 0.45;
    cursor: default;
  }
  .icon {
    display: block;
    flex: none;
    width: 16px;
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 1.7;
  }
  summary {
    cursor: pointer;
  }
  code {
    color: var(--text);
    font-family: ui-monospace, monospace;
  }
  .check {
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: 26px;
    font-size: 0.93em;
  }
  .check input {
    margin: 0;
  }
`;
