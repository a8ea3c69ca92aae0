/** Edits that the form and the diagram share, with what they say and where they leave the focus. */
import type { Point } from '@fliperama/automata';
import { addState, freePlace, freshName, removeState } from '@fliperama/automata/editing';
import type { EditorContext } from './context.ts';

/** Adds a state, perhaps with a transition into it, and offers its name for typing over. */
export function createState(editor: EditorContext, place?: Point, from?: string): void {
  const { workspace } = editor;
  const name = freshName(workspace.draft);
  const draft = addState(workspace.draft, name, place ?? freePlace(workspace.draft));
  workspace.change(from === undefined ? draft : editor.options.addTransition(draft, from, name));
  workspace.select(name);
  editor.listener.announce(editor.say.form.added(name));
  // An arrow whose label is typed has none yet, which matters more than the state's name.
  const unlabelled = from !== undefined && !editor.options.symbols;
  if (unlabelled) workspace.select(from);
  editor.focus(unlabelled ? symbolField(draft.transitions.length) : '#state-name');
}

/** Deletes a state with its transitions. */
export function deleteState(editor: EditorContext, name: string): void {
  editor.workspace.change(removeState(editor.workspace.draft, name));
  editor.listener.announce(editor.say.form.removed(name));
}

/** Adding a transition and choosing its symbol and target are one step, so Undo leaves no part of it. */
export const transitionStep = (index: number): string => `transition ${index}`;

/** The selector of the control that holds a transition's symbol. */
export const symbolField = (index: number): string =>
  `.transition[data-index="${index}"] > :first-child`;

/** Adds a transition, and offers its symbol for choosing. */
export function connect(editor: EditorContext, from: string, to: string): void {
  const { workspace } = editor;
  const index = workspace.draft.transitions.length;
  workspace.select(from);
  workspace.change(editor.options.addTransition(workspace.draft, from, to), transitionStep(index));
  editor.focus(symbolField(index));
}

/** Copies a transition to the states that lack its symbol. */
export function spread({ workspace, options, say, listener }: EditorContext, index: number): void {
  const before = workspace.draft.transitions.length;
  workspace.change(options.spreadTransition(workspace.draft, index));
  listener.announce(say.form.copied(workspace.draft.transitions.length - before));
}
