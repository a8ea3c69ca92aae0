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
  .menu {
    position: relative;
  }
  .menu summary {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    min-height: 36px;
    padding: 3px 10px;
    border: solid var(--border);
    border-width: 1px 1px 3px;
    border-radius: calc(var(--radius) * 0.6);
    background: var(--panel);
    font-weight: 600;
  }
  .menu summary::-webkit-details-marker {
    display: none;
  }
  .entries {
    position: absolute;
    z-index: 2;
    display: grid;
    min-width: 100%;
    margin-top: 4px;
    padding: 4px;
    border: 1px solid var(--border);
    border-radius: calc(var(--radius) * 0.6);
    background: var(--background);
    box-shadow: 0 6px 18px #0004;
    white-space: nowrap;
  }
  @container (width < 640px) {
    .menu {
      position: static;
    }
    .menu .entries {
      inset-inline: 8px;
      min-width: 0;
    }
  }
  .automaton-editor .entries button {
    justify-content: start;
    border: 0;
    background: none;
    font-weight: 400;
    text-align: start;
  }
  .automaton-editor .entries button:hover {
    background: var(--panel);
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
