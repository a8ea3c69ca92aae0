/** The welcome: who is playing, and the rules. */
import type { Lang } from '@fliperama/common';
import { DEFAULT_NAMES } from '@fliperama/dive-core/internal';
import { words } from '@fliperama/dive-core/words';
import { html, nothing, type TemplateResult } from 'lit';

/** The names to play under: an empty box gets a default that nobody has typed. */
export function seatedNames(typed: readonly string[]): string[] {
  const free = DEFAULT_NAMES.filter((name) => !typed.some((each) => each.trim() === name));
  return typed.map((name) => name.trim() || (free.shift() ?? ''));
}

/** The set-up form. It is ready to start as it is. */
export function renderWelcome(
  typed: readonly string[],
  lang: Lang,
  on: { change(typed: readonly string[]): void; start(): void; back?: () => void },
): TemplateResult {
  const say = words[lang];
  const submit = (event: Event): void => {
    event.preventDefault();
    on.start();
  };
  const seat = (count: number): void =>
    on.change(Array.from({ length: count }, (_, index) => typed[index] ?? ''));
  const rename = (index: number, { target }: Event): void =>
    on.change(typed.with(index, (target as HTMLInputElement).value));
  return html`<form class="welcome" part="welcome" @submit=${submit}>
    <h2>${say.title}</h2>
    <p>${say.tagline}</p>
    <fieldset>
      <legend>${say.howMany}</legend>
      <div class="counts">
        ${DEFAULT_NAMES.map(
          (_, index) =>
            html`<button
              type="button"
              part="button"
              aria-pressed=${typed.length === index + 1}
              @click=${() => seat(index + 1)}
            >
              ${index + 1}
            </button>`,
        )}
      </div>
    </fieldset>
    <div class="names">
      ${seatedNames(typed).map(
        (name, index) =>
          html`<input
            class="seat-${index}"
            aria-label=${say.nameOf(index + 1)}
            autocomplete="off"
            placeholder=${name}
            .value=${typed[index] ?? ''}
            @input=${(event: Event) => rename(index, event)}
          />`,
      )}
    </div>
    <button class="primary" part="button" data-first>${say.start}</button>
    ${on.back ? html`<button type="button" part="button" @click=${on.back}>${say.backToGame}</button>` : nothing}
  </form>`;
}

/** The rules, which fold away. */
export function renderRules(air: number, lang: Lang, open: boolean): TemplateResult {
  const say = words[lang];
  return html`<details class="rules" part="rules" ?open=${open}>
    <summary>${say.howToPlay}</summary>
    ${say.rules(air).map(([heading, text]) => html`<p><b>${heading}:</b> ${text}</p>`)}
  </details>`;
}
