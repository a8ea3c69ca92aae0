/** Edits that the form and the diagram share, with what they say and where they leave the focus. */
import { addState, freePlace, freshName, removeState } from '@fliperama/automata/editing';
import { addTransition, spreadTransition } from '@fliperama/pacman-dfa/internal/editing';
import type { Point } from '@fliperama/pacman-dfa';
import type { Lab } from '../lab.ts';

/** Adds a state, perhaps with a transition into it, and offers its name for typing over. */
export function createState(lab: Lab, place?: Point, from?: string): void {
  const { bench } = lab;
  const name = freshName(bench.draft);
  const draft = addState(bench.draft, name, place ?? freePlace(bench.draft));
  bench.change(from === undefined ? draft : addTransition(draft, from, name));
  bench.select(name);
  lab.announce(lab.say.editor.added(name));
  lab.focus('#state-name');
}

/** Deletes a state with its transitions. */
export function deleteState(lab: Lab, name: string): void {
  lab.bench.change(removeState(lab.bench.draft, name));
  lab.announce(lab.say.editor.removed(name));
}

/** Adding a transition and choosing its symbol and target are one step, so Undo leaves no part of it. */
export const shaping = (index: number): string => `transition ${index}`;

/** Adds a transition, and offers its symbol for choosing. */
export function connect(lab: Lab, from: string, to: string): void {
  const { bench } = lab;
  const index = bench.draft.transitions.length;
  bench.select(from);
  bench.change(addTransition(bench.draft, from, to), shaping(index));
  lab.focus(`.transition[data-index="${index}"] select`);
}

/** Copies a transition to the states that lack its symbol. */
export function spread({ bench, say, announce }: Lab, index: number): void {
  const before = bench.draft.transitions.length;
  bench.change(spreadTransition(bench.draft, index));
  announce(say.editor.copied(bench.draft.transitions.length - before));
}
