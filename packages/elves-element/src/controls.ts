/** The buttons and tabs that the views share. */
import { html, type TemplateResult } from 'lit';

/**
 * A button. One that is not `enabled` does nothing, but can keep the focus. A double click
 * presses it once, unless it `repeats`.
 */
export function button(
  part: string,
  label: string,
  press: () => unknown,
  enabled = true,
  repeats = false,
): TemplateResult {
  return html`<button
    type="button"
    class=${part === 'attack' ? 'primary' : ''}
    part="button ${part}"
    aria-disabled=${enabled ? 'false' : 'true'}
    ?data-repeats=${repeats}
    @click=${() => enabled && press()}
  >
    ${label}
  </button>`;
}

/** A list of tabs and the panel of the `current` one. The arrow keys, Home and End move along it. */
export function renderTabs<Tab extends string>(
  labels: Readonly<Record<Tab, string>>,
  current: Tab,
  choose: (tab: Tab) => void,
  panel: unknown,
): TemplateResult {
  const tabs = Object.keys(labels) as Tab[];
  const onKey = (event: KeyboardEvent): void => {
    const at = tabs.indexOf(current);
    const next = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (next === undefined || event.altKey || event.metaKey || event.ctrlKey) return;
    event.preventDefault();
    const tab = tabs.at(next % tabs.length) as Tab;
    choose(tab);
    (event.currentTarget as HTMLElement).querySelector<HTMLElement>(`#${tab}`)?.focus();
  };
  return html`<div role="tablist" part="tabs" @keydown=${onKey}>
      ${tabs.map(
        (tab) =>
          html`<button
            type="button"
            role="tab"
            id=${tab}
            aria-selected=${tab === current ? 'true' : 'false'}
            tabindex=${tab === current ? 0 : -1}
            @click=${() => choose(tab)}
          >
            ${labels[tab]}
          </button>`,
      )}
    </div>
    <div role="tabpanel" aria-labelledby=${current}>${panel}</div>`;
}
