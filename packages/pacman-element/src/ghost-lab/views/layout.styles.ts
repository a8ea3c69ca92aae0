/** Where the lab's parts stand at each width, and the look of its exercise and help. */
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
    .suggestion {
      grid-column: 1 / -1;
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
