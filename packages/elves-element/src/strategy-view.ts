/** The choice of strategy, with the rule and the option of the chosen one. */
import type { Lang } from '@fliperama/common';
import type { Strategy } from '@fliperama/elf-army';
import { builtIns, strategyWords, type StrategyOption } from '@fliperama/elf-army/internal';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { words } from './words/index.ts';

/** What is picked: a built-in strategy's name, or a user's own strategy. */
export interface Choice extends Readonly<Record<StrategyOption, boolean>> {
  readonly strategy: string | Strategy;
}

/** Changes part of the choice. */
export type Choose = (change: Partial<Choice>) => void;

/** One pill for each strategy, `own` last. */
export function renderStrategies(
  choice: Choice,
  own: Strategy | undefined,
  lang: Lang,
  choose: Choose,
): TemplateResult {
  const say = words[lang];
  const builtIn = builtIns.find(({ name }) => name === choice.strategy);
  const pill = (strategy: string | Strategy, label: string): TemplateResult =>
    html`<label class="pill">
      <input
        type="radio"
        name="strategy"
        .checked=${live(strategy === choice.strategy)}
        @change=${() => choose({ strategy })}
      />${label}
    </label>`;
  const rule = builtIn ? strategyWords[lang][builtIn.name].rule : own && words[lang].own;
  return html`<fieldset class="row" part="strategies">
    <legend class="visually-hidden">${say.strategy}</legend>
    ${builtIns.map(({ name }) => pill(name, strategyWords[lang][name].label))}
    ${own ? pill(own, own.name) : nothing}
    <div class="rule muted">
      <p>${rule}</p>
      ${builtIn?.option ? renderOption(builtIn.option, choice, lang, choose) : nothing}
    </div>
  </fieldset>`;
}

/** A strategy's switch, with what it does. */
export function renderOption(
  option: StrategyOption,
  choice: Choice,
  lang: Lang,
  choose: Choose,
): TemplateResult {
  const say = words[lang];
  return html`<label class="option">
    <input
      type="checkbox"
      .checked=${live(choice[option])}
      @change=${() => choose({ [option]: !choice[option] })}
    />
    <span><b>${say.options[option]}</b>: ${say.optionRules[option]}</span>
  </label>`;
}
