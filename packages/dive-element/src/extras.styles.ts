/** The look of the controls that follow the first drawing. */
import { css } from 'lit';

/** The replay, the rules, the endings, the hints and the footer. */
export const extrasStyles = css`
  .steps,
  fliperama-dive-records,
  fliperama-dive-outcome {
    display: contents;
  }
  summary {
    width: fit-content;
    padding-block: 8px;
    cursor: pointer;
  }
  .rules p {
    margin-bottom: 4px;
    font-size: 0.875em;
    line-height: 1.35;
  }
  #step {
    margin: 0;
    padding: 0;
  }
  .result {
    text-align: center;
  }
  .result h2,
  .outcome {
    outline: none;
  }
  .result h2 {
    font-size: 1.25em;
  }
  .waiting button {
    min-height: 46px;
  }
  .hinted {
    grid-template-columns: 1fr;
  }
  .hinted button {
    flex-wrap: wrap;
    row-gap: 0;
    padding-block: 3px;
  }
  .hint {
    width: 100%;
    font-size: 0.8125rem;
    font-weight: 400;
  }
  .best {
    margin-inline-start: auto;
    font-size: 0.8125rem;
  }
  .footer {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 0 16px;
  }
  .footer .rules {
    flex: 1 1 8em;
  }
  .footer button {
    font-size: 0.875em;
  }
`;
