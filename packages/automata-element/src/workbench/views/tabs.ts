/** A row of tabs over one panel. The arrow keys move along it. */
import { html, type TemplateResult } from 'lit';

/** The tabs that `labels` names, and the `content` of the chosen one. `id` is unique in the element. */
export function renderTabs<Tab extends string>(
  id: string,
  labels: Readonly<Record<Tab, string>>,
  chosen: Tab,
  choose: (tab: Tab) => void,
  content: unknown,
): TemplateResult {
  const tabs = Object.keys(labels) as Tab[];
  const move = (event: KeyboardEvent): void => {
    const at = tabs.indexOf(chosen);
    const goal = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (goal === undefined || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    const next = (goal + tabs.length) % tabs.length;
    choose(tabs[next] as Tab);
    ((event.currentTarget as Element).children[next] as HTMLElement).focus();
  };
  const renderTab = (tab: Tab): TemplateResult =>
    html`<button
      type="button"
      role="tab"
      id="${id}-${tab}"
      aria-controls=${id}
      aria-selected=${tab === chosen}
      tabindex=${tab === chosen ? 0 : -1}
      @click=${() => choose(tab)}
    >
      ${labels[tab]}
    </button>`;
  return html`<div class="tabs" role="tablist" @keydown=${move}>${tabs.map(renderTab)}</div>
    <div class="stack" id=${id} role="tabpanel" aria-labelledby="${id}-${chosen}" tabindex="-1">
      ${content}
    </div>`;
}
