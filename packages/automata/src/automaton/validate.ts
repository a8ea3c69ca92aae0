/** The one gate through which a draft becomes an automaton. */
import { FliperamaError, type Place, type Problem } from '@fliperama/common';
import { MISSING, type Automaton, type State } from './automaton.ts';
import { draftOf, type Draft, type DraftPart } from './draft.ts';
import { Findings, checkSize } from './limits.ts';
import { draftProblem as problem } from '../problems.ts';
import { controllerOf, type Dialect, type Role } from './dialect.ts';
import { recognise, suggest } from './vocabulary.ts';

/** Notes a problem with an entry of the draft. */
type Report = (part: DraftPart, about: Place, word: () => Problem) => void;

/** Checks a draft, and refuses it with all of its problems at once. */
export function makeAutomaton<Move extends string = string>(
  draft: Draft,
  role: Role<Move> = {},
): Automaton<Move> {
  const { automaton, problems } = examine(draft, role);
  if (problems.length > 0) throw new FliperamaError(problems);
  return automaton;
}

/**
 * A draft's problems, and an automaton of its sound parts. Throws only past a limit, or for an
 * expression. With `nfa`, a choice or an empty move is no problem, though the table lacks it.
 */
export function examine<Move extends string>(
  draft: Draft,
  role: Role<Move>,
  nfa = false,
): { automaton: Automaton<Move>; problems: Problem[] } {
  if (draft.expression !== undefined) throw new FliperamaError(problem('expression-not-automaton'));
  checkSize(draft.states.length, 0);
  const findings = new Findings();
  const report: Report = (part, about, word) =>
    findings.add(() => ({ ...word(), ...draft.placeOf?.(part), ...about }));

  const indices = new Map<string, number>();
  draft.states.forEach(({ name }, at) => {
    if (!indices.has(name)) indices.set(name, at);
    else report(['states', at], { state: name }, () => problem('repeated-state', name));
  });
  const start = checkStart(draft, indices, report);
  const states = checkStates(draft, role, report);
  const { alphabet, table } = checkTransitions(draft, role, indices, report, nfa);
  const labels = !controllerOf(role) && draft.wordLabels && { wordLabels: true };

  return {
    automaton: Object.freeze({ name: draft.name, states, start, alphabet, table, ...labels }),
    problems: [...(draft.problems ?? []), ...findings.list()],
  };
}

function checkStart({ starts }: Draft, indices: Map<string, number>, report: Report): number {
  const [first = ''] = starts;
  if (starts.length === 0) report(['starts', 0], {}, () => problem('no-start'));
  starts.forEach((state, at) => {
    const part = ['starts', at] as const;
    if (at > 0) report(part, { state }, () => problem('two-starts', { first, other: state }));
    if (!indices.has(state)) report(part, { state }, () => problem('unknown-start', state));
  });
  return indices.get(first) ?? MISSING;
}

function checkStates<Move extends string>(
  draft: Draft,
  role: Role<Move>,
  report: Report,
): State<Move>[] {
  const { dialect } = role;
  return draft.states.map((entry, at) => {
    const { name: state, moves: words = [], accepting = false, output, x, y } = entry;
    const known = [...new Set(words)].flatMap((written) => {
      if (!dialect) return [written as Move];
      const { moves } = dialect;
      const move = recognise(written, moves);
      if (move) return [move];
      report(['states', at], { state }, () =>
        dialect.problem('unknown-move', { state, moves: moves.words, ...suggest(written, moves) }),
      );
      return [];
    });
    const placed = x !== undefined && y !== undefined;
    return {
      name: state,
      moves: [...new Set(known)],
      accepting,
      ...(!controllerOf(role) && output && { output }),
      ...(placed && { x, y }),
    };
  });
}

/** The alphabet, and the column of each way in which the draft writes one of its symbols. */
function readAlphabet(draft: Draft, role: Role): [string[], Map<string, number>] {
  const dialect = controllerOf(role);
  const spellings = new Set(dialect ? [] : draft.alphabet?.filter(Boolean));
  for (const { symbol } of draft.transitions) if (symbol !== '') spellings.add(symbol);
  checkSize(0, spellings.size);
  const alphabet: string[] = [];
  const columns = new Map<string, number>();
  for (const written of spellings) {
    const symbol = dialect ? recognise(written, dialect.symbols) : written;
    if (symbol === undefined) continue;
    if (!alphabet.includes(symbol)) alphabet.push(symbol);
    columns.set(written, alphabet.indexOf(symbol));
  }
  checkSize(draft.states.length, alphabet.length);
  return [alphabet, columns];
}

function checkTransitions(
  draft: Draft,
  role: Role,
  indices: Map<string, number>,
  report: Report,
  nfa: boolean,
): Pick<Automaton, 'alphabet' | 'table'> {
  const dialect = controllerOf(role);
  const [alphabet, columns] = readAlphabet(draft, role);
  const table = new Int32Array(draft.states.length * alphabet.length).fill(MISSING);
  draft.transitions.forEach((transition, at) => {
    const { from: state, symbol } = transition;
    const fault = (word: () => Problem): void =>
      report(['transitions', at], { state, symbol }, word);
    const from = indices.get(state);
    const to = indices.get(transition.to);
    const column = columns.get(symbol);

    if (from === undefined) fault(() => problem('missing-source', transition));
    if (to === undefined) fault(() => problem('missing-target', transition));
    if (symbol === '') {
      if (!nfa) fault(() => problem('empty-move', transition));
    } else if (dialect && column === undefined) {
      fault(() =>
        dialect.problem('unknown-symbol', { state, ...suggest(symbol, dialect.symbols) }),
      );
    }
    if (from === undefined || to === undefined || column === undefined) return;

    const cell = from * alphabet.length + column;
    const earlier = table[cell] as number;
    if (earlier === MISSING) {
      table[cell] = to;
    } else if (earlier !== to && !nfa) {
      const other = draft.states[earlier]?.name ?? '';
      fault(() => problem('nondeterministic', { ...transition, other }));
    }
  });
  return { alphabet, table };
}

/** The automaton with its symbols as the dialect spells them. Refuses any other symbol. */
export function asController<Move extends string>(
  automaton: Automaton<Move>,
  dialect: Dialect<Move>,
): Automaton<Move> {
  const spelt = automaton.alphabet.every((symbol) => dialect.symbols.words.includes(symbol));
  return spelt ? automaton : makeAutomaton(draftOf(automaton), { dialect, controller: true });
}
