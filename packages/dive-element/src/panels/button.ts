/** The plain button of the panels. */
import { html, nothing, type TemplateResult } from 'lit';

/**
 * With `pressed` it is a switch. One that is `off` keeps the focus, which a disabled one would lose.
 * `key` names the key that does the same.
 */
export function button(
  label: string,
  act: () => void,
  { pressed, off = false, key }: { pressed?: boolean; off?: boolean; key?: string } = {},
): TemplateResult {
  return html`<button
    type="button"
    part="button"
    aria-pressed=${pressed ?? nothing}
    aria-disabled=${off || nothing}
    aria-keyshortcuts=${key ?? nothing}
    @click=${() => off || act()}
  >
    ${label}
  </button>`;
}
