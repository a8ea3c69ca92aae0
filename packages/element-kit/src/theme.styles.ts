/** The look that the elements share. Light or dark follows the page's `color-scheme`. */
import { css } from 'lit';

/** Colours, the frame, controls and a few layout classes. */
export const themeStyles = css`
  :host {
    --background: var(--fliperama-background, light-dark(#fffcf5, #15122e));
    --panel: var(--fliperama-panel, light-dark(#f3eddf, #221e47));
    --text: var(--fliperama-text, light-dark(#201a40, #f4f1ff));
    --muted: var(--fliperama-muted, light-dark(#5b5577, #b3add6));
    --border: var(--fliperama-border, light-dark(#d9d0bb, #3c3670));
    --accent: var(--fliperama-accent, light-dark(#5233d6, #ffd23f));
    --on-accent: var(--fliperama-on-accent, light-dark(#fff, #201a40));
    --radius: var(--fliperama-radius, 14px);
    --good: var(--fliperama-good, light-dark(#0b6e42, #63e6a6));
    --bad: var(--fliperama-bad, light-dark(#b3153f, #ff8fa9));
    display: block;
    width: 100%;
    container-type: inline-size;
    color: var(--text);
    font: 1rem/1.45 var(--fliperama-font, ui-rounded, system-ui, sans-serif);
    text-align: start;
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  *,
  ::before,
  ::after {
    box-sizing: border-box;
  }
  h2,
  h3,
  p {
    margin: 0;
  }
  .frame {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    padding: clamp(8px, 2cqi, 18px);
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--background);
    overflow-wrap: break-word;
  }
  :host([data-dropping]) .frame {
    outline: 3px dashed var(--accent);
    outline-offset: -6px;
  }
  .panel,
  .question,
  .error {
    padding: 12px;
    border-radius: calc(var(--radius) * 0.7);
    background: var(--panel);
  }
  .error {
    border-inline-start: 5px solid var(--bad);
    color: var(--bad);
    animation: notice 0.8s;
  }
  .question {
    border: 2px solid var(--accent);
    animation: notice 0.8s;
  }
  .question p {
    flex: 1 1 16em;
  }
  .error,
  .question {
    scroll-margin: 16px;
  }
  @keyframes notice {
    from {
      box-shadow: 0 0 0 5px;
    }
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 8px;
  }
  .muted {
    color: var(--muted);
    font-size: 0.875em;
  }
  button,
  select,
  input,
  textarea {
    max-width: 100%;
    border: 1px solid var(--border);
    border-radius: calc(var(--radius) * 0.6);
    padding: 7px 12px;
    background: var(--background);
    color: inherit;
    font: inherit;
    accent-color: var(--accent);
  }
  button {
    min-height: 40px;
    border-bottom-width: 3px;
    background: var(--panel);
    font-weight: 600;
    cursor: pointer;
    touch-action: manipulation;
  }
  button:enabled:hover,
  button[aria-pressed='true'] {
    border-color: var(--accent);
  }
  button:enabled:active {
    translate: 0 1px;
  }
  button.primary {
    border-color: color-mix(in srgb, var(--accent) 70%, #000);
    background: var(--accent);
    color: var(--on-accent);
  }
  :disabled {
    opacity: 0.5;
    cursor: default;
  }
  :focus-visible {
    outline: 3px solid var(--accent);
    outline-offset: 2px;
  }
  .visually-hidden {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  @media (prefers-reduced-motion: reduce) {
    *,
    ::before,
    ::after {
      animation: none !important;
      transition: none !important;
    }
  }
`;
