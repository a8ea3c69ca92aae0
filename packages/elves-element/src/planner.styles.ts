/** The look of the charts and the roster editor. */
import { css } from 'lit';

/** Everything outside the battle's own tab. */
export const plannerStyles = css`
  .charts {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 220px), 1fr));
    gap: 8px;
  }
  .verdict {
    padding: 6px 12px;
    border-inline-start: 4px solid var(--accent);
  }
  .working {
    min-height: 20em;
  }
  caption {
    font-weight: 700;
    text-align: start;
  }
  .comparison {
    font-size: 0.875em;
  }
  .comparison th {
    width: 100%;
    overflow-wrap: anywhere;
  }
  .comparison td {
    min-width: 5em;
    vertical-align: bottom;
  }
  .comparison .bar {
    display: block;
    width: 100%;
    height: 8px;
  }
  .best {
    color: light-dark(#9a5b00, #ffd23f);
  }
  .series-0 {
    --series: light-dark(#d1395c, #ff7d95);
  }
  .series-1 {
    --series: light-dark(#2f6fd0, #6fb1ff);
  }
  .series-2 {
    --series: light-dark(#1d9455, #4fd88b);
  }
  .series-3 {
    --series: light-dark(#b86e00, #ffc24b);
  }
  .charts rect,
  .line {
    fill: var(--series);
  }
  .line {
    display: block;
    width: 100%;
    height: 110px;
    margin: 12px 0 6px;
    overflow: visible;
    stroke: var(--series);
    stroke-width: 2.5;
  }
  .line path {
    vector-effect: non-scaling-stroke;
  }
  .ends {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    column-gap: 8px;
  }
  .waves {
    overflow-x: auto;
  }
  .waves thead th {
    white-space: normal;
  }
  .limit input {
    width: 7em;
  }
  .editor {
    display: grid;
    gap: 4px;
  }
  .entry {
    display: grid;
    grid-template-columns: auto 3fr 1.6fr 1.4fr 1fr 1fr 1fr 40px;
    align-items: end;
    column-gap: 6px;
  }
  .horde .entry {
    grid-template-columns: auto 3fr 1.4fr 1fr 40px;
  }
  .number {
    min-width: 1.4em;
    line-height: 40px;
    text-align: end;
  }
  .entry label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    min-width: 0;
  }
  .entry label span {
    color: var(--muted);
    font-size: 0.8em;
  }
  .entry :is(input, select, button) {
    height: 40px;
    padding: 0 8px;
  }
  [aria-invalid='true'] {
    border: 2px solid var(--bad);
  }
  .entry .wrong {
    grid-column: 2 / -1;
  }
  .wrong {
    color: var(--bad);
    font-size: 0.875em;
  }
  @container (min-width: 601px) {
    .entry + .entry label span {
      position: absolute;
      clip-path: inset(50%);
    }
    [part~='open'] + .downloads {
      margin-inline-start: auto;
    }
  }
  @container (max-width: 600px) {
    .entry {
      padding-block: 2px 8px;
      border-top: 1px solid var(--border);
    }
    .army .entry {
      grid-template-columns: auto 1.3fr 1fr 1fr 1fr 40px;
    }
    .army .name,
    .army .kind {
      grid-column: span 2;
    }
    .army .life {
      grid-column: 2;
    }
    .army .count {
      grid-column: span 2;
    }
    .army .entry button {
      grid-area: 1 / 6;
    }
  }
`;
