/** The few kinds of control that an editor's views are made of, and their icons. */
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

/** The editor's own line drawings. */
export const icons = {
  undo: 'M5.5 2.5 2.5 5.5l3 3M3 5.5h6.5a4 4 0 0 1 0 8H6',
  redo: 'M10.5 2.5l3 3-3 3M13 5.5H6.5a4 4 0 0 0 0 8H10',
  open: 'M2 13V3h4l1.5 2H14v8z',
  download: 'M8 2v8M4.5 7 8 10.5 11.5 7M3 14h10',
  share: 'M8 10V2M5 4.5 8 1.5l3 3M3 8v6h10V8',
  add: 'M8 3v10M3 8h10',
  close: 'M4 4l8 8M12 4l-8 8',
  remove: 'M2.5 4h11M6 2h4M4 4l.7 10h6.6L12 4',
  spread: 'M6 6h8v8H6zM2.5 10.5v-8h8',
  arrows: 'M2 14 14 2M10 2h4v4M2 2l12 12M14 10v4h-4',
  zoom: 'M2 7a5 5 0 1 0 10 0A5 5 0 1 0 2 7M11 11l3.5 3.5M5 7h4M7 5v4',
  tidy: 'M2.5 2.5h4v4h-4zM9.5 9.5h4v4h-4zM9.5 4.5h2v2M4.5 9.5v2h2',
};

/** Draws an SVG path on a 16 by 16 grid in the colour of the text. It says nothing to a screen reader. */
export function icon(path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d=${path} /></svg>`;
}

/** How a button looks and stands. */
export interface ButtonLook {
  /** An SVG path on a 16 by 16 grid. */
  readonly icon?: string;
  /** Shown in place of the label, which is then a tooltip. Empty for the icon alone. */
  readonly text?: string;
  readonly primary?: boolean;
  readonly pressed?: boolean;
  /** It looks and sounds disabled, but keeps the focus. */
  readonly idle?: boolean;
  /** It is meant for quick presses, so both clicks of a double click count. */
  readonly repeats?: boolean;
}

/** A button. */
export function button(label: string, act: () => void, look: ButtonLook = {}): TemplateResult {
  const { text = label, idle } = look;
  const tip = text === label ? nothing : label;
  return html`<button
    type="button"
    part="button"
    class="${look.primary ? 'primary' : ''} ${text ? '' : 'square'}"
    title=${tip}
    aria-label=${tip}
    aria-pressed=${look.pressed ?? nothing}
    aria-disabled=${idle || nothing}
    ?data-repeats=${look.repeats}
    @click=${() => idle || act()}
  >
    ${look.icon && icon(look.icon)}${text}
  </button>`;
}

/** A button that unfolds a list of buttons. A choice, Escape or leaving it folds the list away. */
export function menu(label: string, path: string, entries: unknown): TemplateResult {
  const close = (event: Event): void => {
    const box = (event.currentTarget as Element).closest('details') as HTMLDetailsElement;
    box.open = false;
    box.querySelector('summary')?.focus();
  };
  const leave = ({ currentTarget, relatedTarget }: FocusEvent): void => {
    const box = currentTarget as HTMLDetailsElement;
    if (!box.contains(relatedTarget as Node | null)) box.open = false;
  };
  const escape = (event: KeyboardEvent): void => {
    if ((event.currentTarget as HTMLDetailsElement).open) onEscape(close)(event);
  };
  return html`<details class="menu" @focusout=${leave} @keydown=${escape}>
    <summary>${icon(path)}${label}</summary>
    <div class="entries" tabindex="-1" @click=${close}>${entries}</div>
  </details>`;
}

/** A value and what to call it. */
export type Choice = readonly [value: string, label: string];

/** The options of a list. With none `chosen`, the list keeps whatever the user has picked. */
export function options(choices: readonly Choice[], chosen?: string): TemplateResult[] {
  return choices.map(([value, label]) =>
    chosen === undefined
      ? html`<option value=${value}>${label}</option>`
      : html`<option value=${value} .selected=${live(value === chosen)}>${label}</option>`,
  );
}

/** A drop-down list. */
export function select(
  label: string,
  choices: readonly Choice[],
  chosen: string,
  choose: (value: string) => void,
): TemplateResult {
  return html`<select aria-label=${label} title=${label} @change=${withValue(choose)}>
    ${options(choices, chosen)}
  </select>`;
}

/** A tick box with its label. */
export function checkbox(
  label: string,
  on: boolean,
  set: (on: boolean) => void,
  tip?: string,
): TemplateResult {
  return html`<label class="check" title=${tip ?? nothing}>
    <input type="checkbox" .checked=${live(on)} @change=${() => set(!on)} />${label}
  </label>`;
}

/** A listener that hands over the value of the control that it is on. */
export function withValue(use: (value: string) => void): (event: Event) => void {
  return (event) => use((event.target as HTMLInputElement).value);
}

/** A listener for `keydown` that takes Escape, so that the page around does not act on it too. */
export function onEscape(act: (event: Event) => void): (event: KeyboardEvent) => void {
  return (event) => {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    act(event);
  };
}
