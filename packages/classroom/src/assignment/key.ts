/** Reads the machines that a question names, and holds a key to the question's own terms. */
import { MISSING, draftOf, makeAutomaton, type Draft } from '@fliperama/automata';
import { minimize } from '@fliperama/automata/analysis';
import { renameSymbols } from '@fliperama/automata/formats';
import * as languages from '@fliperama/automata/languages';
import type { DfaLanguage } from '@fliperama/automata/languages';
import { FliperamaError, problemsOf, type Source } from '@fliperama/common';
import { parseAnswer } from '../marking/reading.ts';
import { assignmentProblem as problem } from '../problems.ts';
import { meets, type Judge, type Question, type Terms } from './assignment.ts';
import type { Field } from './fields.ts';

/** What an assignment may need from its surroundings. */
export interface ParseOptions {
  /** Without one, only languages can be asked for. */
  readonly judge?: Judge;
  /** Gives a file that lies beside the assignment, or throws. */
  readonly readFile?: (name: string) => Source;
  /** It is the text of {@link writeHandout}, whose questions may have nothing to be marked by. */
  readonly handout?: boolean;
}

/** Runs `work` on a field's text. What it throws becomes the field's problem. */
export function reading<Value>(
  field: Field | undefined,
  work: (text: string) => Value,
): Value | undefined {
  const text = field?.text();
  if (!field || text === undefined) return undefined;
  try {
    return work(text);
  } catch (error) {
    const file = isFileName(text) ? text : undefined;
    for (const cause of problemsOf(error).slice(0, 5))
      field.report(problem('bad-part', { name: field.name, cause: { ...cause, file } }));
    return undefined;
  }
}

const isFileName = (text: string): boolean => !/^(re:|[{<])|\n/.test(text);

/** A file beside the assignment. */
export function fileNamed(name: string, { readFile }: ParseOptions): Source {
  if (!readFile) throw new FliperamaError(problem('no-files'));
  return readFile(name);
}

/** An expression after `re:`, a built-in name, a file's name, or a file's very text. */
export function draftNamed(
  text: string,
  { controller, symbols }: Pick<Question, 'controller' | 'symbols'>,
  terms: Terms,
  options: ParseOptions,
): Draft {
  const { judge } = options;
  const builtIn = judge?.named(text);
  const draft = builtIn
    ? { ...draftOf(builtIn), role: judge?.dialect.name }
    : parseAnswer(
        isFileName(text) ? fileNamed(text, options) : text,
        terms,
        controller ? judge?.dialect : undefined,
      );
  const moves = draft.states.some((state) => state.moves?.length);
  if (controller ? draft.expression !== undefined : moves)
    throw new FliperamaError(problem('key-kind', judge?.dialect.name ?? 'dfa'));
  // A draft's `placeOf` could not go to a worker.
  const { name, starts, states, transitions, wordLabels, expression, alphabet, problems } =
    renameSymbols(draft, symbols);
  if (problems?.length) throw new FliperamaError(problems);
  return { name, starts, states, transitions, wordLabels, expression, alphabet };
}

/** The smallest machine that behaves as a draft does. */
export function keyOf(draft: Draft, alphabet?: readonly string[], judge?: Judge): DfaLanguage {
  if (judge) {
    const role = { dialect: judge.dialect, controller: true };
    return languages.languageOf(minimize(makeAutomaton(draft, role), role));
  }
  const language = languages.makeLanguage({ ...draft, alphabet: alphabet ?? draft.alphabet });
  return languages.minimizeLanguage(languages.determinize(language));
}

/** Notes each limit of its own question that a key misses. `drawn` is the key as it was given. */
export function checkLimits(
  { key, answer, controller, maxStates, targets }: Question,
  drawn: Draft | undefined,
  fields: ReadonlyMap<string, Field>,
  terms: Terms,
  judge?: Judge,
): void {
  if (!key || !drawn) return;
  let states = controller ? key.automaton.states.length : liveStates(key);
  // An NFA may be smaller than any DFA, and an expression tells nothing of how small.
  if (!controller && answer !== 'dfa') states = Math.min(states, drawn.states.length);
  if (maxStates !== undefined && states > maxStates)
    fields.get('maxStates')?.report(problem('key-too-large', { states, maxStates }));
  for (const [name, target] of Object.entries(targets)) {
    const measure = judge?.measures[name];
    const value = measure?.measure(key.automaton, terms) ?? target;
    if (measure && !meets(measure, value, target))
      fields.get(name)?.report(problem('key-misses-target', { name, value, target }));
  }
}

/** A student may leave the dead state out. */
function liveStates({ automaton: { states, table, alphabet } }: DfaLanguage): number {
  const isDead = (state: number): boolean =>
    !states[state]?.accepting &&
    alphabet.every((_, symbol) =>
      [state, MISSING].includes(table[state * alphabet.length + symbol] as number),
    );
  return Math.max(1, states.filter((_, state) => !isDead(state)).length);
}
