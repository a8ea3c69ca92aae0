/** What the board needs of its canvas, wherever an element puts it. */
import { css } from 'lit';

/** The maze's colours, which the board reads back. The cabinet sets `--floor`. */
export const boardStyles = css`
  .cabinet > canvas {
    object-fit: contain;
    background: var(--floor);
    color: var(--fliperama-pacman-wall, #4d6bff);
    /* Its end tells the board of a new colour. Nothing moves, so reduced motion keeps it. */
    transition:
      color 1ms,
      background-color 1ms !important;
  }
`;
