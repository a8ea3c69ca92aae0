/** The look of what is only read. */
import { css } from 'lit';

/** The narration and the crew. */
export const statusStyles = css`
  .log {
    position: relative;
    flex: 1 0 6em;
  }
  .log ol {
    position: absolute;
    inset: 0;
    overflow-y: auto;
    padding-bottom: 12px;
    scrollbar-width: thin;
  }
  .log ol:not(:focus-visible) {
    mask: linear-gradient(to top, #0000, #000 18px);
  }
  .log li {
    margin-bottom: 6px;
    padding-inline-start: 8px;
    border-inline-start: 4px solid var(--suit, var(--muted));
    color: var(--muted);
    font-size: 0.875em;
    line-height: 1.35;
  }
  .log li:first-child {
    color: var(--text);
  }
  .crew li {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 1px 6px;
    border: 2px solid transparent;
    border-radius: 10px;
  }
  .crew [aria-current='true'] {
    border-color: var(--accent);
    background: var(--panel);
  }
  .who {
    flex: 1;
    min-width: 0;
    line-height: 1.1;
  }
  .who small {
    display: block;
  }
  .who b {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .total {
    display: grid;
    flex: none;
    min-width: 2.6em;
    line-height: 1.1;
    text-align: end;
  }
  .cargo {
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    max-width: 42%;
    gap: 3px;
  }
  .badge,
  .chip {
    flex: none;
    width: 26px;
    border: 1px solid #12224d66;
    border-radius: 50%;
    background: var(--suit);
    color: var(--ink);
    font-size: 0.875em;
    font-weight: 700;
    line-height: 24px;
    text-align: center;
  }
  .chip {
    border-radius: 7px;
    background: var(--zone);
  }
  .stack {
    width: auto;
    min-width: 26px;
    padding-inline: 4px;
    border: 2px solid var(--zone);
    border-radius: 13px;
    background: var(--ink);
    color: var(--zone);
    line-height: 22px;
  }
  .drowned .chip {
    text-decoration: line-through;
  }
`;
