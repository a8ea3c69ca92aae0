/** The look of a word's tape and of a construction's steps. */
import { css } from 'lit';

/** Goes after the layout's styles. */
export const playerStyles = css`
  .player {
    scroll-margin-block: 12px min(420px, 100svh - 80px);
  }
  .heading:has(.player) > :is(p.muted, button.square + button.square) {
    display: none;
  }
  .heading:has(.player) > button.square:not(button.square + *) {
    margin-inline-start: auto;
  }
  .heading:has(.player) {
    justify-content: start;
  }
  /* Only the live states stand out. */
  .machine:has(.player) .figure:not(:hover, :focus-within) :is(.ring, .handle) {
    visibility: hidden;
  }
  .explanation {
    gap: 6px;
    padding: 10px;
  }
  .explanation .caption {
    margin: 0;
  }
  .explanation :is(.transitions, .expression) {
    max-height: 16em;
    overflow: auto;
  }
  .explanation .expression {
    overflow-wrap: anywhere;
    font-size: 1.1em;
  }
  .explanation p {
    overflow-wrap: anywhere;
  }
  .lines {
    white-space: pre-line;
  }
  .cells {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    margin: 0;
    padding: 0;
    font:
      1.1em/1.7 ui-monospace,
      monospace;
    list-style: none;
  }
  .cells li {
    min-width: 1.8em;
    padding-inline: 4px;
    border: 1px solid var(--border);
    border-radius: 4px;
    background: var(--background);
    text-align: center;
  }
  .cells .read {
    background: none;
    color: var(--muted);
  }
  .cells .head {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 700;
  }
`;
