/** The look of the daily, challenges and records. */
import { css } from 'lit';

/** The panels are rows of the dive's own frame, so that the banner can stand above the sea. */
export const panelStyles = css`
  :host {
    display: contents;
  }
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    scroll-margin: 10px;
  }
  h3,
  h4 {
    margin: 0;
  }
  .banner {
    order: -1;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px 10px;
    padding-block: 6px;
    border-inline-start: 5px solid var(--accent);
    line-height: 1.25;
  }
  .banner b {
    min-width: 0;
  }
  .banner small {
    flex: 1 1 9em;
  }
  .banner b + button {
    margin-inline-start: auto;
  }
  :is(.daily, .offer, .remark) h3 {
    font-size: 1.25em;
    text-align: center;
  }
  .share textarea {
    field-sizing: content;
  }
  .offer textarea {
    max-height: 7em;
  }
  .offer > .row button,
  .share .primary {
    flex: auto;
  }
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 300px), 1fr));
    gap: 14px 28px;
  }
  svg {
    display: block;
    margin-block: 4px;
  }
  .lost {
    fill: var(--bad);
  }
  .sound {
    fill: var(--good);
  }
  text {
    fill: var(--muted);
    font-size: 12px;
  }
`;
