/** Where the lab's parts stand at each width, and its small controls. */
import { css } from 'lit';

/** One column on a phone, two on a tablet, and three on a laptop. */
export const layoutStyles = css`
  .lab {
    --stage: var(--fliperama-lab-height, max(420px, 100svh - 190px));
    /* The width at which the maze, over its controls, fills the stage's height. */
    --maze: calc((var(--stage) - 110px) * 29 / 31);
    --row: minmax(var(--fliperama-lab-height, 420px), auto);
    display: flex;
    flex-direction: column;
    gap: 10px;
    font-size: 0.9375em;
  }
  .floor,
  .help {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
  }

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
  .lab :is(button, select, input:not([type])) {
    min-height: 36px;
    padding: 3px 10px;
    text-overflow: ellipsis;
  }
  .lab button {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 6px;
  }
  .lab button.square {
    width: 36px;
    padding: 0;
  }
  .lab .panel button:not(.primary) {
    background: var(--background);
  }
  .lab .floor button[aria-pressed='true'] {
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
  .toolbar,
  .files {
    gap: 6px;
  }
  .files,
  .lab .files > * {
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
  .exercise {
    padding-block: 8px;
    font-size: 0.93em;
  }
  .exercise p + p {
    color: var(--accent);
    font-weight: 600;
  }
  .exercise p.solved {
    color: var(--good);
  }
  summary {
    cursor: pointer;
  }
  .help {
    align-items: start;
  }
  .help .panel {
    padding-block: 8px;
  }
  .help summary {
    font-weight: 600;
  }
  .help ol {
    display: grid;
    gap: 6px;
    margin: 8px 0;
    padding-inline-start: 1.4em;
  }
  .glossary {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 2px 12px;
    margin: 8px 0;
  }
  .glossary dd {
    margin: 0;
  }
  code {
    color: var(--text);
    font-family: ui-monospace, monospace;
  }
  @container (width >= 640px) {
    .floor {
      grid-template:
        'play machine' var(--row)
        'spots editor' auto
        'grade editor' 1fr / min(var(--maze), 45%) minmax(0, 1fr);
    }
    .play {
      grid-area: play;
    }
    .machine {
      grid-area: machine;
    }
    .editor {
      grid-area: editor;
    }
    .spots {
      grid-area: spots;
    }
    .grade {
      grid-area: grade;
    }
    .help {
      grid-template-columns: 1fr 1fr;
    }
  }
  @container (width >= 1000px) {
    .floor {
      grid-template:
        'play machine editor' var(--row)
        'spots grade editor' auto / min(var(--maze), 50% - 165px) minmax(0, 1fr) 300px;
    }
    .editor {
      overflow-y: auto;
      contain: size;
    }
  }
`;
