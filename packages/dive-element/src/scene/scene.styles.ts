/** The colours of the sea. */
import { css } from 'lit';

/** Styles for what is inside the picture. */
export const sceneStyles = css`
  .shallow {
    stop-color: var(--fliperama-dive-shallow, #1fa6c9);
  }
  .deep {
    stop-color: var(--fliperama-dive-deep, #070e35);
  }
  .sky {
    fill: light-dark(#ffe9bd, #3a2f7a);
  }
  .scene text {
    fill: #fff;
    font-weight: 700;
    text-anchor: middle;
  }
  .scene .mark {
    fill: var(--ink);
  }
  .scene .depth {
    font-size: 13px;
    font-weight: 600;
    opacity: 0.85;
  }
  .scene .worth {
    fill: var(--zone);
    font-size: 13px;
  }
  .plate {
    fill: #0b1a45d9;
  }
  .rope,
  .blank {
    fill: none;
    stroke: #fff7;
    stroke-width: 2;
    stroke-dasharray: 1 6;
    stroke-linecap: round;
  }
  .blank {
    stroke: #fffb;
    stroke-dasharray: 2 4.3;
  }
  .treasure {
    fill: var(--zone);
    stroke: #12224daa;
    stroke-linejoin: round;
  }
  .window {
    fill: #17577f;
    stroke: #c77c12;
    stroke-width: 2;
  }
  .suit {
    fill: var(--suit);
  }
  .limb {
    fill: none;
    stroke: var(--suit);
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .leg {
    stroke-width: 5;
    rotate: 9deg;
  }
  .leg.other {
    rotate: -9deg;
  }
  .fin {
    fill: #fff;
  }
  .drowned .body {
    opacity: 0.6;
  }
  .drowned .breath {
    display: none;
  }
  .level {
    fill: #0f8a6c;
  }
  .low .level {
    fill: #e0264f;
  }
  .school {
    fill: #fff3;
    translate: 220px;
  }
  .bubble,
  .breath {
    fill: #fff2;
    stroke: #fff8;
    opacity: 0;
  }
`;
