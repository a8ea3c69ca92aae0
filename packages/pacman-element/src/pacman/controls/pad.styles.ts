/** The look of the direction pad. */
import { css } from 'lit';

/** The pad shows on touch screens, and wherever the element is narrow. */
export const padStyles = css`
  .pad {
    display: none;
    grid-template: 'left up right' 52px 'left down right' 52px / 1fr 1fr 1fr;
    width: min(100%, 300px);
    margin-inline: auto;
    gap: 6px;
  }
  .pad button {
    display: grid;
    place-content: center;
    touch-action: none;
  }
  .pad svg {
    width: 22px;
    fill: currentColor;
  }
  .left {
    grid-area: left;
  }
  .right {
    grid-area: right;
  }
  .left svg {
    rotate: -90deg;
  }
  .right svg {
    rotate: 90deg;
  }
  .down svg {
    rotate: 180deg;
  }
  @media (any-pointer: coarse) {
    .pad {
      display: grid;
    }
  }
  @container (width < 480px) {
    .pad {
      display: grid;
    }
  }
`;
