/** The look of the judge's cards. */
import { css } from 'lit';

/** The cards, their table and gauge, and the rules' share of the forks. */
export const findingsStyles = css`
  .finding {
    display: flex;
    flex-wrap: wrap;
    align-content: start;
    align-items: center;
    gap: 6px 10px;
    padding: 10px;
  }
  .finding > div {
    flex: 1 1 11em;
    line-height: 1.3;
  }
  .finding > .wide {
    flex-basis: 100%;
  }
  .reached {
    color: var(--good);
  }
  .finding progress {
    display: block;
    width: 100%;
    accent-color: var(--accent);
  }
  .suggestion strong {
    overflow-wrap: anywhere;
  }
  .offer {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px 28px;
  }
  .figures {
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
  .figures th {
    color: var(--muted);
    font-weight: 400;
  }
  .figures [scope='row'] {
    text-align: start;
  }
  .figures tr > * + * {
    padding-inline-start: 16px;
  }
  .figures td:last-child {
    font-weight: 700;
  }
  .forks {
    font-size: 0.87em;
    font-variant-numeric: tabular-nums;
  }
  /* The share keeps its line while there is none, so that the diagram does not jump. */
  .forks b {
    display: block;
    min-height: 1lh;
  }
  .gauge {
    display: block;
    width: 100%;
    height: 18px;
    margin-block: 3px;
  }
  .track {
    fill: var(--border);
  }
  .filled {
    fill: var(--good);
  }
  .yardstick {
    stroke: #e0264a;
    stroke-width: 3;
    vector-effect: non-scaling-stroke;
  }
`;
