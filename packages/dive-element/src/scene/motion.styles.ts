/** The motion of the sea. */
import { css } from 'lit';

/** Every animation and transition inside the picture. */
export const motionStyles = css`
  .leg {
    animation: kick 0.7s ease-in-out infinite alternate;
  }
  .leg.other {
    animation-direction: alternate-reverse;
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
  .drowned .leg {
    animation: none;
  }
  .low .level {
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
    animation: pass 50s -24s linear infinite;
  }
  g:nth-of-type(odd) > .school {
    animation-duration: 75s;
  }
  .bubble,
  .breath {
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
