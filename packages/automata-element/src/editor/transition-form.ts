/** The form's list of the transitions that leave a state. */
import type { Draft, Transition } from '@fliperama/automata';
import { changeTransition, removeTransition } from '@fliperama/automata/editing';
import { formatNumber } from '@fliperama/common';
import { html, nothing, type TemplateResult } from 'lit';
import { connect, spread, transitionStep } from './actions.ts';
import type { EditorContext } from './context.ts';
import { isInTypedLabel, renderLabelField } from './label-field.ts';
import { button, icons, select, type Choice } from './controls.ts';

const MOST_ROWS = 50;
/** Past this many states, a name is typed and not picked. */
const LONGEST_LIST = 200;

/** A row for each transition, and the button that adds one. */
export function renderTransitions(editor: EditorContext, from: string): TemplateResult {
  const { states, transitions } = editor.workspace.draft;
  const say = editor.say.form;
  const own = transitions.flatMap((it, index) =>
    it.from === from && !isInTypedLabel(transitions, index) ? [{ ...it, index }] : [],
  );
  const hidden = own.length - MOST_ROWS;
  const next = states[(states.findIndex(({ name }) => name === from) + 1) % states.length];
  return html`<div class="exits" role="group" aria-labelledby="transitions" tabindex="-1">
    <p class="caption" id="transitions">${say.transitions}</p>
    ${own.length === 0 ? html`<p class="muted">${editor.say.subject.noTransitions}</p>` : nothing}
    ${own.slice(0, MOST_ROWS).map((it, at) => renderRow(editor, it, it.index, at + 1))}
    ${hidden > 0 ? html`<p class="muted">${say.more(formatNumber(hidden, editor.lang))}</p>` : nothing}
    ${button(say.addTransition, () => connect(editor, from, next?.name ?? from), { icon: icons.add })}
  </div>`;
}

function renderRow(
  editor: EditorContext,
  transition: Transition,
  index: number,
  row: number,
): TemplateResult {
  const { workspace, options } = editor;
  const { form: say, subject } = editor.say;
  const symbol = options.spell(transition.symbol);
  const known = options.symbols?.includes(symbol) ?? true;
  const choices = options.symbols?.map((it): Choice => [it, it]);
  if (!known) choices?.unshift([symbol, symbol || 'ε']);
  const faulty = workspace.faults.transitions?.includes(
    workspace.draft.transitions[index] as Transition,
  );
  const change = (part: Partial<Transition>): void =>
    workspace.change(changeTransition(workspace.draft, index, part), transitionStep(index));
  const remove = (): void => workspace.change(removeTransition(workspace.draft, index));
  return html`<div class="transition ${faulty ? 'faulty' : ''}" data-index=${index}>
    ${choices ? select(say.symbol(row), choices, symbol, (symbol) => change({ symbol })) : renderLabelField(editor, index, say.symbol(row))}
    <span aria-hidden="true">→</span>
    ${renderStatePicker(workspace.draft, say.target(row), transition.to, (to) => change({ to }))}
    ${button(say.spread(row), () => spread(editor, index), { icon: icons.spread, text: '' })}
    ${button(say.removeTransition(row), remove, { icon: icons.close, text: '' })}
    <small>${faulty ? '⚠ ' : ''}${known ? subject.symbols?.[symbol] : subject.foreignSymbol}</small>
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
