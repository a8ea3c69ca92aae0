/** The subset construction and the closure operations, step by step. */
import { Closures } from '../analysis/closures.ts';
import { Subsets } from '../analysis/subsets.ts';
import type { Automaton, State } from '../automaton/automaton.ts';
import { checkWork } from '../automaton/limits.ts';
import { EMPTY, namesOf, type Nfa } from '../automaton/nfa.ts';
import { combine, type Operation } from '../languages/combine.ts';
import { determinize } from '../languages/determinize.ts';
import { nfaOf, type DfaLanguage, type Language } from '../languages/language.ts';
import { hiddenStates, machineStep, type Move, type Step, type Steps } from './step.ts';

const inOrder = (nfa: Nfa, states: Iterable<number>): string[] =>
  namesOf(nfa, Int32Array.from(new Set(states)).sort());

/** The closures, a row for each set as it is met, and the whole table. */
export function* determinizeSteps(language: Language): Steps<DfaLanguage> {
  const result = determinize(language);
  const nfa = nfaOf(language);
  const hasEmpty = nfa.arrows.some((row) => row.some(({ symbol }) => symbol === EMPTY));
  yield* hiddenStates(language);
  if (hasEmpty) yield closuresStep(nfa);

  const subsets = new Subsets(nfa);
  subsets.table();
  const first = namesOf(nfa, subsets.membersOf(0));
  yield { type: 'start-set', state: nameOf(result.automaton, 0), members: first };
  for (const [set, moves] of rowsOf(result.automaton)) {
    const members = subsets.membersOf(set);
    const arrows = [...members].flatMap((state) => nfa.arrows[state] ?? []);
    const reachedBy = (column: number): string[] =>
      inOrder(
        nfa,
        arrows.filter(({ symbol }) => symbol === column).map(({ to }) => to),
      );
    yield {
      type: 'row',
      state: nameOf(result.automaton, set),
      members: namesOf(nfa, members),
      accepting: subsets.accepting[set] === true,
      moves: hasEmpty ? moves.map((move, at) => ({ ...move, reached: reachedBy(at) })) : moves,
    };
  }
  yield machineStep(result, 'result');
  return result;
}

/** What naming a state of a closure costs, in steps of the subset construction. */
const NAME_COST = 10;

function closuresStep(nfa: Nfa): Step {
  const finder = new Closures(nfa);
  const closures = nfa.states.map(({ name }, at) => {
    checkWork(finder.work * NAME_COST);
    finder.find([at]);
    return { state: name, closure: namesOf(nfa, finder.sorted()) };
  });
  return { type: 'closures', closures };
}

const nameOf = ({ states }: Automaton, state: number): string => (states[state] as State).name;

/** The rows of a complete DFA whose states are numbered in the order in which they were met. */
function* rowsOf(automaton: Automaton): Generator<[state: number, moves: Move[]]> {
  const { states, alphabet, table } = automaton;
  let met = 1;
  for (let state = 0; state < states.length; state++) {
    const moves = alphabet.map((symbol, column) => {
      const target = table[state * alphabet.length + column] as number;
      const isNew = target === met;
      if (isNew) met++;
      return { symbol, to: nameOf(automaton, target), isNew };
    });
    yield [state, moves];
  }
}

/** The DFAs that the operation needs, its rule, each pair of a product, and the result. */
export function* combineSteps(operation: Operation, first: Language, second?: Language): Steps {
  const result = combine(operation, first, second);
  for (const [at, operand] of (second ? [first, second] : [first]).entries()) {
    const needsDfa = result.kind === 'dfa' && operand.kind !== 'dfa';
    const hidden = needsDfa ? [] : [...hiddenStates(operand)];
    if (second && (needsDfa || hidden.length > 0)) yield { type: 'operand', second: at > 0 };
    yield* needsDfa ? determinizeSteps(operand) : hidden;
  }
  const table = machineStep(result, 'result');
  const product = second !== undefined && 'automaton' in result;
  const start = table.rows.find((row) => row.start)?.state ?? '';
  yield { type: 'rule', operation, product, start };
  if (product) {
    for (const [at, moves] of rowsOf(result.automaton)) {
      const { name: state, accepting } = result.automaton.states[at] as State;
      yield { type: 'row', state, members: [], accepting, moves };
    }
  }
  yield table;
  return result;
}
