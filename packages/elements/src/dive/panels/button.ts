/** The plain button of the panels. */
import { html, nothing, type TemplateResult } from 'lit';

/** With `pressed` it is a switch. One that is `off` keeps the focus, which a disabled one would lose. */
export function button(
  label: string,
  act: () => void,
  { pressed, off = false }: { pressed?: boolean; off?: boolean } = {},
): TemplateResult {
  return html`<button
    type="button"
    part="button"
    aria-pressed=${pressed ?? nothing}
    aria-disabled=${off || nothing}
    @click=${() => off || act()}
  >
    ${label}
  </button>`;
}
