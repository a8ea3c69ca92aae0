/** The look of a state's moves in the editor. */
import { css } from 'lit';

/** Goes after the editor's styles. */
export const ghostEditorStyles = css`
  .moves {
    display: flex;
    flex-wrap: wrap;
    gap: 6px 4px;
    padding-top: 3px;
  }
  .lab .moves button {
    position: relative;
    flex: 1 0 auto;
  }
  .lab .moves .square {
    width: 30px;
  }
  .rank {
    position: absolute;
    inset: -9px -3px auto auto;
    width: 17px;
    border-radius: 50%;
    background: var(--text);
    color: var(--background);
    font-size: 11px;
    line-height: 17px;
  }
`;
