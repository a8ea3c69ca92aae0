/** The dive's layout and panels. */
import { css } from 'lit';

/** One column on a phone; the sea beside the panels where there is room. */
export const styles = css`
  :host {
    --ink: #12224d;
  }
  .seat-0 {
    --suit: #ff9a4d;
  }
  .seat-1 {
    --suit: #ff9ad5;
  }
  .seat-2 {
    --suit: #8fe86f;
  }
  .seat-3 {
    --suit: #8fe3ff;
  }
  .seat-4 {
    --suit: #fff08a;
  }
  .seat-5 {
    --suit: #c4a6ff;
  }
  .zone-0 {
    --zone: #ffd9cf;
  }
  .zone-1 {
    --zone: #d5e3ee;
  }
  .zone-2 {
    --zone: #62f0c8;
  }
  .zone-3 {
    --zone: #ffd23f;
  }
  ul,
  ol,
  fieldset {
    margin: 0;
    padding: 0;
    border: 0;
    min-width: 0;
    list-style: none;
  }
  .game {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    outline: none;
  }
  .scene {
    width: 100%;
    max-height: 56svh;
    border-radius: calc(var(--radius) * 0.7);
    user-select: none;
  }
  .scene.resting {
    max-height: 38svh;
  }
  .side {
    display: flex;
    flex-direction: column;
    gap: 10px;
    min-height: 0;
  }
  .welcome,
  .choices {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }
  .welcome h2 {
    font-size: 1.7em;
    line-height: 1.15;
  }
  legend,
  summary,
  #question {
    padding: 0;
    font-weight: 600;
  }
  .counts {
    display: flex;
    gap: 6px;
    margin-top: 4px;
  }
  .counts button {
    flex: 1;
    padding-inline: 0;
  }
  .counts [aria-pressed='true'] {
    background: var(--text);
    color: var(--background);
  }
  .names {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(100px, 1fr));
    gap: 6px;
  }
  .names input {
    min-width: 0;
    border-inline-start: 6px solid var(--suit);
  }
  ::placeholder {
    color: var(--muted);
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
  .choices {
    padding: 10px;
    border-top: 5px solid var(--suit, var(--accent));
  }
  /* Two lines are kept, so that the buttons stay under the finger. */
  #question {
    min-height: 2.6em;
    line-height: 1.3;
  }
  .result {
    text-align: center;
  }
  .result h2 {
    outline: none;
    font-size: 1.25em;
  }
  .buttons {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px;
  }
  .buttons button {
    display: flex;
    align-items: center;
    gap: 8px;
    padding-inline: 8px;
    background: var(--background);
    text-align: start;
  }
  .buttons .major {
    min-height: 46px;
    border-color: color-mix(in srgb, var(--suit) 65%, #000);
    background: var(--suit);
    color: var(--ink);
  }
  .buttons .minor {
    font-size: 0.875em;
  }
  kbd {
    padding: 0 6px;
    border: 1px solid;
    border-radius: 5px;
    font: inherit;
    font-size: 0.75em;
  }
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
  .who > * {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  small {
    color: var(--muted);
  }
  .cargo {
    display: flex;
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
  .drowned .chip {
    text-decoration: line-through;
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
  @container (min-width: 620px) {
    .game {
      grid-template-columns: minmax(0, 1fr) clamp(280px, 38%, 420px);
      gap: 16px;
      min-height: var(--fliperama-dive-height, clamp(320px, min(100svh - 130px, 60cqi), 680px));
    }
    /* The picture takes the row's height, and never sets it. */
    .scene,
    .scene.resting {
      height: 0;
      min-height: 100%;
      max-height: none;
    }
  }
`;
