/**
 * The worked steps of the constructions, as plain data. Each generator first runs the fast
 * construction, so it refuses at once what that refuses, and it returns that very result.
 */
import type { Operation } from '../languages/combine.ts';
import { nfaOf, type Language } from '../languages/language.ts';
import { EMPTY, namesOf, nfaOfAutomaton } from '../automaton/nfa.ts';

/** A state's row in a transition table. */
export interface Row {
  readonly state: string;
  readonly start: boolean;
  readonly accepting: boolean;
  readonly output?: string;
  /** For each symbol, the states that it leads to. */
  readonly targets: readonly (readonly string[])[];
}

/** A whole machine. An empty symbol heads the column of empty moves. */
export interface MachineStep {
  readonly type: 'machine';
  readonly role: 'expression' | 'labels' | 'result';
  readonly deterministic: boolean;
  readonly symbols: readonly string[];
  readonly rows: readonly Row[];
}

/** Where one symbol leads from a state that is being built. */
export interface Move {
  readonly symbol: string;
  /** In the subset construction, where the arrows lead before empty moves are followed. */
  readonly reached?: readonly string[];
  readonly to: string;
  readonly isNew: boolean;
}

/** A word after which every state of one group differs from every state of the other. */
export interface Split {
  readonly first: readonly string[];
  readonly second: readonly string[];
  readonly word: string;
}

/** An arrow that reads an expression. */
export interface Edge {
  readonly from: string;
  readonly to: string;
  readonly label: string;
}

/** One step of a construction. States go by their names, and expressions and words are text. */
export type Step =
  | MachineStep
  | {
      readonly type: 'closures';
      readonly closures: readonly { state: string; closure: readonly string[] }[];
    }
  | { readonly type: 'start-set'; readonly state: string; readonly members: readonly string[] }
  | {
      readonly type: 'row';
      readonly state: string;
      /** The states of the NFA that it stands for. A product's pair has none. */
      readonly members: readonly string[];
      readonly accepting: boolean;
      readonly moves: readonly Move[];
    }
  | { readonly type: 'unreachable' | 'useless'; readonly states: readonly string[] }
  | { readonly type: 'rename'; readonly names: readonly { from: string; to: string }[] }
  | { readonly type: 'dead-state'; readonly state: string }
  | {
      readonly type: 'round';
      readonly round: number;
      readonly moore: boolean;
      readonly groups: readonly (readonly string[])[];
      /** Empty in the last round. */
      readonly splits: readonly Split[];
    }
  | {
      readonly type: 'merge';
      readonly groups: readonly { state: string; members: readonly string[] }[];
    }
  | { readonly type: 'operand'; readonly second: boolean }
  | {
      readonly type: 'rule';
      readonly operation: Operation;
      readonly product: boolean;
      readonly start: string;
    }
  | {
      readonly type: 'generalize';
      readonly start: string;
      readonly end: string;
      readonly edges: readonly Edge[];
    }
  | {
      readonly type: 'eliminate';
      readonly state: string;
      /** Each new label, with the `formula` that it simplifies. */
      readonly edges: readonly (Edge & { readonly formula: string })[];
    }
  | { readonly type: 'expression'; readonly text: string };

/** The steps of a construction, one at a time, and then its result. */
export type Steps<Result = Language> = Generator<Step, Result, undefined>;

/** A language's machine as a table. */
export function machineStep(language: Language, role: MachineStep['role']): MachineStep {
  const nfa = language.kind === 'moore' ? nfaOfAutomaton(language.automaton) : nfaOf(language);
  const hasEmpty = nfa.arrows.some((row) => row.some(({ symbol }) => symbol === EMPTY));
  const symbols = hasEmpty ? [...nfa.alphabet, ''] : nfa.alphabet;
  const rows = nfa.states.map(({ name, accepting, output }, at): Row => {
    const cells = symbols.map(() => new Set<number>());
    for (const { symbol, to } of nfa.arrows[at] ?? []) cells.at(symbol)?.add(to);
    const targets = cells.map((cell) => namesOf(nfa, Int32Array.from(cell).sort()));
    return { state: name, start: at === nfa.start, accepting, ...(output && { output }), targets };
  });
  const deterministic = 'automaton' in language && role === 'result';
  return { type: 'machine', role, deterministic, symbols, rows };
}

/** The NFA that the steps will speak of, if it has states that its author never saw. */
export function* hiddenStates(language: Language): Steps<void> {
  if (language.kind === 'regex') yield machineStep(language, 'expression');
  else if (language.kind === 'nfa' ? language.labels : language.automaton.wordLabels)
    yield machineStep(language, 'labels');
}
