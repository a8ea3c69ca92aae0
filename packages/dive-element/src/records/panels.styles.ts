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
    gap: 4px 10px;
    padding-block: 6px;
    border-inline-start: 5px solid var(--accent);
  }
  .banner p {
    flex: 1 1 11em;
    min-width: 0;
    line-height: 1.25;
  }
  .banner small {
    display: block;
  }
  :is(.daily, .offer) h3 {
    font-size: 1.4em;
  }
  .share textarea {
    field-sizing: content;
  }
  .offer > button {
    justify-self: start;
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
    text-anchor: middle;
  }
`;
