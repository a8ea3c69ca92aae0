/** The look of what only an online table has. */
import { css } from 'lit';

/** The connection's notice, the lobby, the links and the clock. */
export const tableStyles = css`
  .connection {
    border: 2px solid var(--accent);
  }
  .connection p {
    flex: 1 1 14em;
    overflow-wrap: anywhere;
  }
  .connection.gone {
    border-color: var(--bad);
  }
  /* It floats over the sea, so no button moves, and stays in sight on a phone that has scrolled. */
  .floating {
    position: sticky;
    top: 4px;
    z-index: 1;
    height: 0;
    margin-bottom: -12px;
  }
  .floating .connection {
    max-width: 26em;
    margin: 6px;
    box-shadow: 0 4px 16px #0006;
    font-size: 0.875em;
  }
  .welcome .status {
    font-size: 1.1em;
    outline: none;
    line-height: 1.25;
  }
  .name {
    display: grid;
    gap: 6px;
  }
  .name label {
    font-weight: 600;
  }
  .invite {
    display: grid;
    grid-template-columns: 132px minmax(0, 1fr);
    align-items: center;
    gap: 10px;
    max-width: 34em;
  }
  .invite svg {
    border-radius: 8px;
  }
  .invite div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    line-height: 1.2;
  }
  .invite :is(input, button),
  .seats button {
    min-height: 34px;
    padding-block: 3px;
    font-size: 0.875em;
  }
  .seats li {
    padding-inline: 0;
  }
  .waiting {
    min-height: 7.3em;
  }
  .clock progress {
    flex: 1;
    accent-color: var(--accent);
  }
  .clock b {
    font-variant-numeric: tabular-nums;
  }
  .clock.low {
    --accent: var(--bad);
    color: var(--bad);
  }
  @container (max-width: 619px) {
    .scene.resting {
      max-height: 20svh;
    }
  }
`;
