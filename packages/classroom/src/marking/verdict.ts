/** What marking finds out about an answer, whatever its kind. */
import type { Automaton, Draft, Role } from '@fliperama/automata';
import { behaviourOf, reachable } from '@fliperama/automata/analysis';
import type { Problem } from '@fliperama/common';
import type { Question, Shares } from '../assignment/assignment.ts';
import { answerProblem as problem } from '../problems.ts';

/** A verdict. With no problems, the answer is right. */
export interface Verdict {
  /** Of the question's points, from 0 to 1. */
  readonly share: number;
  readonly problems: readonly Problem[];
  readonly wordsRight?: number;
  readonly counterexample?: readonly string[];
  /** For a wrong answer that is not trivial: a text that only those which behave alike share. */
  readonly mistake?: string;
}

/** The share that is left after a wrong kind or too many states, and why. They do not add up. */
export function judgeForm(
  { answer, maxStates, controller }: Question,
  { states }: Draft,
  kind: string,
  shares: Shares,
): Verdict {
  const fits = controller || [kind, 'any'].includes(answer) || (answer === 'nfa' && kind === 'dfa');
  const over = maxStates !== undefined && states.length > maxStates;
  return {
    share: Math.min(fits ? 1 : shares.wrongKind, over ? shares.tooManyStates : 1),
    problems: [
      ...(fits ? [] : [problem('wrong-kind', { asked: answer, given: kind })]),
      ...(over ? [problem('over-max-states', { states: states.length, maxStates })] : []),
    ],
  };
}

/**
 * Equal for two minimal machines exactly if they are equivalent. It is no hash: it spells out the
 * machine, which is unique once its states are numbered in the order that a search meets them.
 */
export function fingerprint(minimal: Automaton, role: Role, alphabet: readonly string[]): string {
  const behaviour = behaviourOf(minimal, role, alphabet);
  const order = reachable(behaviour);
  const numbers = new Map(order.map((state, at) => [state, at]));
  const rows = order.map((state) => {
    const targets = alphabet.map((_, symbol) => numbers.get(behaviour.next(state, symbol)));
    return `${behaviour.outputs[state]}:${targets.join()}`;
  });
  return rows.join(';');
}
