/** The colours and the motion of the sea. */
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
    animation: kick 0.7s ease-in-out infinite alternate;
    rotate: 9deg;
  }
  .leg.other {
    animation-direction: alternate-reverse;
    rotate: -9deg;
  }
  .fin {
    fill: #fff;
  }
  .diver,
  .body,
  .halo,
  .level {
    transition:
      transform 0.9s ease-in-out,
      opacity 0.4s;
  }
  .diver.aboard {
    transition-delay: 0s, 0.7s;
  }
  .drowned .body {
    opacity: 0.6;
  }
  .drowned .leg {
    animation: none;
  }
  .drowned .breath {
    display: none;
  }
  .level {
    fill: #0f8a6c;
  }
  .low .level {
    fill: #e0264f;
    animation: fade 0.7s infinite alternate;
  }
  .swimmer,
  .submarine {
    animation: bob 2.2s ease-in-out infinite alternate;
  }
  .propeller,
  .die,
  .find {
    transform-box: fill-box;
    transform-origin: center;
  }
  .propeller {
    animation: spin 0.25s infinite alternate;
  }
  .die {
    animation: tumble 0.6s ease-out;
  }
  .find {
    animation: pop 0.35s ease-out;
  }
  .wave {
    animation: drift 7s linear infinite;
  }
  .swell {
    animation: drift 11s linear infinite reverse;
  }
  .ray {
    animation: fade 4s ease-in-out infinite alternate;
  }
  .ray:nth-child(odd) {
    animation-delay: -4s;
  }
  .weed {
    animation: sway 3s ease-in-out infinite alternate;
  }
  .school {
    fill: #fff3;
    translate: 220px;
    animation: pass 50s -24s linear infinite;
  }
  g:nth-of-type(odd) > .school {
    animation-duration: 75s;
  }
  .bubble,
  .breath {
    fill: #fff2;
    stroke: #fff8;
    opacity: 0;
    animation: rise 13s linear infinite;
  }
  .bubble:nth-child(2n) {
    animation-delay: -5s;
  }
  .bubble:nth-child(3n) {
    animation-duration: 9s;
  }
  .breath {
    --rise: -26px;
    animation-duration: 2s;
  }
  @keyframes kick {
    from {
      rotate: -12deg;
    }
    to {
      rotate: 12deg;
    }
  }
  @keyframes bob {
    from {
      translate: 0 -1.5px;
    }
    to {
      translate: 0 1.5px;
    }
  }
  @keyframes spin {
    to {
      scale: 1 0.3;
    }
  }
  @keyframes tumble {
    from {
      rotate: -400deg;
      translate: -46px -8px;
      scale: 0.4;
    }
  }
  @keyframes pop {
    from {
      scale: 0.2;
      opacity: 0;
    }
  }
  @keyframes drift {
    to {
      translate: -80px;
    }
  }
  @keyframes fade {
    to {
      opacity: 0.45;
    }
  }
  @keyframes sway {
    to {
      transform: skewX(12deg);
    }
  }
  @keyframes pass {
    from {
      translate: -300px;
    }
    to {
      translate: 780px;
    }
  }
  @keyframes rise {
    10%,
    80% {
      opacity: 1;
    }
    to {
      translate: 6px var(--rise, -420px);
    }
  }
`;
