/** The field in which a transition's label is typed, where there is no alphabet to choose from. */
import type { Transition } from '@fliperama/automata';
import { parseLabel } from '@fliperama/automata/editing';
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { transitionStep } from './actions.ts';
import type { EditorContext } from './context.ts';
import { withValue } from './controls.ts';

/** A label such as `a, b` is already `count` transitions, but keeps to one row until the typing ends. */
interface Typing {
  readonly index: number;
  readonly count: number;
  readonly text: string;
}

/** By the list of transitions that the typing made, so that any other edit ends it. */
const typings = new WeakMap<readonly Transition[], Typing>();

/** Whether the transition at `index` is a later symbol of the label that is being typed. */
export function isInTypedLabel(transitions: readonly Transition[], index: number): boolean {
  const typing = typings.get(transitions);
  return !!typing && index > typing.index && index < typing.index + typing.count;
}

/** The field of the transition at `index`. */
export function renderLabelField(
  { workspace, listener }: EditorContext,
  index: number,
  label: string,
): TemplateResult {
  const typingHere = (): Typing | undefined => {
    const typing = typings.get(workspace.draft.transitions);
    return typing?.index === index ? typing : undefined;
  };
  const type = (text: string): void => {
    const { draft } = workspace;
    const first = draft.transitions[index] as Transition;
    const made = parseLabel(text).map((symbol) => ({ ...first, symbol }));
    const transitions = draft.transitions.toSpliced(index, typingHere()?.count ?? 1, ...made);
    typings.set(transitions, { index, count: made.length, text });
    workspace.change({ ...draft, transitions }, transitionStep(index));
  };
  const end = (): void => {
    if (typings.delete(workspace.draft.transitions)) listener.changed();
  };
  return html`<input
    aria-label=${label}
    placeholder="ε"
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    .value=${live(typingHere()?.text ?? workspace.draft.transitions[index]?.symbol ?? '')}
    @input=${withValue(type)}
    @blur=${end}
    @keydown=${({ key }: KeyboardEvent) => key === 'Enter' && end()}
  />`;
}
