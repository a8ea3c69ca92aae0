/** The look of shared results and best scores. */
import { css } from 'lit';

/** For a part to export among its `styles`. */
export const recordStyles = css`
  .share {
    display: grid;
    gap: 8px;
  }
  .share textarea {
    width: 100%;
    font-size: 0.875em;
    resize: none;
  }
  .share output {
    color: var(--good);
  }
  .share output:empty {
    position: absolute;
  }
  .open-challenge input {
    flex: 1 1 14em;
    min-width: 0;
  }
  .best-scores {
    margin: 0;
    padding: 0;
    counter-reset: place;
  }
  .best-scores li {
    display: flex;
    align-items: center;
    gap: 10px;
    min-height: 48px;
    border-top: 1px solid var(--border);
  }
  .best-scores li::before {
    content: counter(place);
    counter-increment: place;
    min-width: 1.2em;
    color: var(--muted);
  }
  .best-scores :is(time, button) {
    font-size: 0.875em;
    white-space: nowrap;
  }
  .best-scores b {
    flex: 1;
  }
`;
