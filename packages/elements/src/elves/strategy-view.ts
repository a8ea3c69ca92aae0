/** The choice of strategy, each with its rule and its option. */
import { builtIns } from '@fliperama/elf-army/internal';
import { wordFor, type Words } from '@fliperama/elf-army/words';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';

/** What is picked. */
export interface Choice {
  readonly strategy: string;
  readonly wholeElves: boolean;
  readonly trim: boolean;
}

/** One card for each strategy. Ticking an option also picks its strategy. */
export function renderStrategies(
  choice: Choice,
  say: Words,
  choose: (change: Partial<Choice>) => void,
): TemplateResult {
  return html`<fieldset part="strategies">
    <legend class="visually-hidden">${say.strategy}</legend>
    ${builtIns.map(
      ({ name, option }) =>
        html`<div class="card ${name === choice.strategy ? 'chosen' : ''}">
          <label>
            <input
              type="radio"
              name="strategy"
              .checked=${live(name === choice.strategy)}
              @change=${() => choose({ strategy: name })}
            />
            <span>
              <b>${wordFor(say.strategies, name)}</b>
              <span class="muted rule">${wordFor(say.rules, name)}</span>
            </span>
          </label>
          ${
            option
              ? html`<label class="muted option">
                  <input
                    type="checkbox"
                    .checked=${live(choice[option])}
                    @change=${() => choose({ strategy: name, [option]: !choice[option] })}
                  />
                  <span><b>${say.options[option]}</b>: ${say.optionRules[option]}</span>
                </label>`
              : nothing
          }
        </div>`,
    )}
  </fieldset>`;
}
