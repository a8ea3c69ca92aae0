/** The handout's look. */
import { css } from 'lit';

/** Its frame has no box, since the editor inside has one. */
export const handoutStyles = css`
  .frame {
    padding: 0;
    border: 0;
    background: none;
    overflow-wrap: anywhere;
  }
  h1 {
    margin: 0;
    font-size: 1.5rem;
  }
  h2 {
    font-size: 1.125rem;
  }
  .panel {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }
  .grow {
    flex: 1 1 auto;
  }
  .verdict {
    flex-basis: 16em;
  }
  .outdated {
    visibility: hidden;
  }
  .apart {
    margin-inline-start: auto;
  }
  .task {
    max-width: 80ch;
    white-space: pre-wrap;
  }
  nav [aria-current='true'] {
    border-color: var(--accent);
    box-shadow: 0 0 0 2px var(--accent);
  }
  .blank span {
    color: var(--muted);
  }
  .passes {
    color: var(--good);
  }
  .fails {
    color: var(--bad);
  }
`;
