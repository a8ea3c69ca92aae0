/** One automaton of each kind to start from, with some words to test. */
import { emptyDraft, type WorkbenchDraft } from '@fliperama/automata/editing';
import { withSource, withTyped } from './texts.ts';

const examples = {
  dfa: ['a b\n-> q0 q1 q0\nq1 q1 q2\nq2 q1 q3\n* q3 q1 q0', 'abb\naabb\nabab\nε'],
  nfa: ['a b ε\n-> q0 - - {q1,q3}\n* q1 q2 - -\nq2 - q1 -\n* q3 q3 - -', 'abab\naaa\naab\nε'],
  regex: ['(a+b)*a(a+b)', 'ab\nbaa\nabb\na'],
  moore: ['0 1 output\n-> r0 r0 r1 0\nr1 r2 r0 1\nr2 r1 r2 2', '110\n111\n1000'],
} as const;

/** The kind that an example shows. */
export type ExampleName = keyof typeof examples;

/** Their order in the list. */
export const exampleNames = Object.keys(examples) as ExampleName[];

/** An example's draft. */
export function exampleDraft(name: ExampleName): WorkbenchDraft {
  const [text, words] = examples[name];
  if (name === 'regex') return withTyped(withSource(emptyDraft, 'expression', text), { words });
  return { ...withSource(emptyDraft, 'table', text), typed: { words } };
}
