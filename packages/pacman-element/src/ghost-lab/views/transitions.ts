/** The editor's list of the transitions that leave a state. */
import { signals } from '@fliperama/pacman-dfa/internal';
import { changeTransition, removeTransition } from '@fliperama/automata/editing';
import { spelling } from '@fliperama/pacman-dfa/internal/editing';
import { formatNumber } from '@fliperama/common';
import type { Draft, Signal, Transition } from '@fliperama/pacman-dfa';
import { html, nothing, type TemplateResult } from 'lit';
import type { Lab } from '../lab.ts';
import { connect, shaping, spread } from '../work/actions.ts';
import { button, select, type Choice } from './controls.ts';

const MOST_ROWS = 50;
/** Past this many states, a name is typed and not picked. */
const LONGEST_LIST = 200;

/** Every symbol that a ghost hears, to pick from. */
export const symbolChoices = signals.map((signal): Choice => [signal, signal]);

/** A row for each transition, and the button that adds one. */
export function renderTransitions(lab: Lab, from: string): TemplateResult {
  const { states, transitions } = lab.bench.draft;
  const say = lab.say.editor;
  const own = transitions.flatMap((it, index) => (it.from === from ? [{ ...it, index }] : []));
  const hidden = own.length - MOST_ROWS;
  const next = states[(states.findIndex(({ name }) => name === from) + 1) % states.length];
  return html`<div class="exits" role="group" aria-labelledby="transitions" tabindex="-1">
    <p class="caption" id="transitions">${say.transitions}</p>
    ${own.length === 0 ? html`<p class="muted">${say.noTransitions}</p>` : nothing}
    ${own.slice(0, MOST_ROWS).map((it, at) => renderRow(lab, it, it.index, at + 1))}
    ${hidden > 0 ? html`<p class="muted">${say.more(formatNumber(hidden, lab.lang))}</p>` : nothing}
    ${button(say.addTransition, () => connect(lab, from, next?.name ?? from), { icon: 'add' })}
  </div>`;
}

function renderRow(lab: Lab, transition: Transition, index: number, row: number): TemplateResult {
  const { bench } = lab;
  const say = lab.say.editor;
  const symbol = spelling(transition.symbol);
  const known = signals.includes(symbol as Signal);
  const choices: Choice[] = known ? symbolChoices : [[symbol, symbol || 'λ'], ...symbolChoices];
  const faulty = bench.faults.transitions?.includes(bench.draft.transitions[index] as Transition);
  const change = (part: Partial<Transition>): void =>
    bench.change(changeTransition(bench.draft, index, part), shaping(index));
  const remove = (): void => bench.change(removeTransition(bench.draft, index));
  return html`<div class="transition ${faulty ? 'faulty' : ''}" data-index=${index}>
    ${select(say.symbol(row), choices, symbol, (symbol) => change({ symbol }))}
    <span aria-hidden="true">→</span>
    ${renderStatePicker(bench.draft, say.target(row), transition.to, (to) => change({ to }))}
    ${button(say.spread(row), () => spread(lab, index), { icon: 'spread', text: '' })}
    ${button(say.removeTransition(row), remove, { icon: 'close', text: '' })}
    <small>${faulty ? '⚠ ' : ''}${known ? lab.say.symbols[symbol as Signal] : say.foreign}</small>
  </div>`;
}

/** Chooses a state by its name. One that does not exist is shown with a question mark. */
export function renderStatePicker(
  { states }: Draft,
  label: string,
  chosen: string,
  choose: (name: string) => void,
): TemplateResult {
  if (states.length > LONGEST_LIST) {
    const typed = ({ target }: Event): void => {
      const field = target as HTMLInputElement;
      const { value } = field;
      // A name that `choose` does not take must not stay on show.
      field.value = chosen;
      choose(value);
    };
    return html`<input aria-label=${label} .value=${chosen} @change=${typed} />`;
  }
  const choices = states.map(({ name }): Choice => [name, name]);
  if (!states.some(({ name }) => name === chosen)) choices.unshift([chosen, `${chosen}?`]);
  return select(label, choices, chosen, choose);
}
