/** What is typed in the workbench. It travels inside the draft, so undo, storage and links all keep it. */
import type { Draft } from '../automaton/draft.ts';

/** Each field's text, faults and all. */
export interface Typed {
  /** The field that the diagram is made from. With none, the diagram was drawn. */
  readonly source?: 'expression' | 'table';
  readonly expression?: string;
  readonly table?: string;
  /** The list of test words. */
  readonly words?: string;
  /** What it is compared with: an expression, or a file's text. */
  readonly other?: string;
}

/** A draft with its texts. While the source is faulty, the states are those of its last sound version. */
export interface WorkbenchDraft extends Draft {
  readonly typed?: Typed;
}

/** Whether nothing of an automaton has been drawn or typed. */
export function isBlank({ states, typed }: WorkbenchDraft): boolean {
  return states.length === 0 && !typed?.expression && !typed?.table;
}

/** Whether an edit left all as it was but for the name, the places, the alphabet and the texts. */
export function isSameMachine(one: Draft, other: Draft): boolean {
  return (
    one.transitions === other.transitions &&
    one.starts === other.starts &&
    one.states.length === other.states.length &&
    one.states.every(({ name, accepting, output }, at) => {
      const twin = other.states[at];
      return name === twin?.name && accepting === twin.accepting && output === twin.output;
    })
  );
}

/** The symbols of an arrow's label: commas part them, and `λ`, `ε` or nothing is an empty move. */
export function parseLabel(label: string): string[] {
  if (label.trim() === ',') return [','];
  const listed = label.split(',').map((it) => it.trim());
  const symbols = listed.filter(Boolean).map((it) => (/^[λε]$/.test(it) ? '' : it));
  return symbols.length > 0 ? [...new Set(symbols)] : [''];
}
