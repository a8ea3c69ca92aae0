/** The look of the review panel. Every rule is scoped to it. */
import { css } from 'lit';

/** The sum's terms are the chart's legend: each is underlined as its line is drawn. */
export const reviewStyles = css`
  .review {
    display: grid;
    gap: 10px;
    font-variant-numeric: tabular-nums;
  }
  .review :is(dl, dd, figure, ol) {
    margin: 0;
    padding: 0;
  }
  .review dl {
    display: flex;
    flex-wrap: wrap;
    gap: 8px 14px;
  }
  .review dl div {
    display: grid;
    flex: 1 0 6.5em;
    align-content: end;
    border-bottom: 3px solid;
  }
  .review dt {
    font-size: 0.8em;
  }
  .review dd {
    font-size: 1.35em;
    font-weight: 700;
  }
  .review .start {
    color: var(--muted);
    border-bottom-style: dashed;
    stroke-dasharray: 5;
  }
  .review .luck {
    color: light-dark(#0a5fb4, #7cc8ff);
  }
  .review .mistake {
    color: var(--bad);
  }
  .review .sound {
    color: var(--good);
  }
  .review svg {
    display: block;
    overflow: visible;
  }
  .review line {
    stroke: currentColor;
  }
  .review .rung {
    color: var(--border);
  }
  .review line:is(.luck, .mistake) {
    stroke-width: 3;
    stroke-linecap: round;
  }
  .review text {
    fill: var(--muted);
    font-size: 12px;
    text-anchor: middle;
  }
  .review circle {
    fill: var(--bad);
  }
  .review path {
    stroke: var(--panel);
    stroke-width: 2;
  }
  .review li {
    display: flex;
    justify-content: space-between;
    gap: 12px;
    padding: 5px 0;
    border-top: 1px solid var(--border);
  }
  .review li > b {
    white-space: nowrap;
  }
  .review small {
    display: block;
  }
  .review summary {
    padding: 6px 0;
    cursor: pointer;
  }
`;
