/** The look of the judge's cards. */
import { css } from 'lit';

/** The cards, and the gauge of the catch rate. */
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
