/** The dive's colours and layout. */
import { css } from 'lit';

/** One column on a phone; the sea beside the panels where there is room. */
export const layoutStyles = css`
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
  .scene,
  .welcome,
  .notice {
    scroll-margin: 10px;
  }
  .side {
    display: flex;
    flex-direction: column;
    gap: 10px;
    min-height: 0;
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
