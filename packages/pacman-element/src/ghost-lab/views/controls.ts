/** The few kinds of control that the lab's views are made of. */
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { icon, type Icon } from './icons.ts';

/** How a button looks and stands. */
export interface Look {
  readonly icon?: Icon;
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
export function button(label: string, act: () => void, look: Look = {}): TemplateResult {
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
