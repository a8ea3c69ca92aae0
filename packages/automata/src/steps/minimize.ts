/** Minimisation as it is taught: round n parts the states that a word of n symbols tells apart. */
import { FliperamaError } from '@fliperama/common';
import { STUCK, behaviourOf, reachable, type Behaviour } from '../analysis/behaviour.ts';
import { spellOut } from '../analysis/spell-out.ts';
import { freshName, type Automaton } from '../automaton/automaton.ts';
import { determinize, minimizeLanguage } from '../languages/determinize.ts';
import { languageOf, type DfaLanguage, type Language } from '../languages/language.ts';
import { writeWord } from '../languages/run.ts';
import { languageProblem as problem } from '../problems.ts';
import { determinizeSteps } from './determinize.ts';
import { machineStep, type Split, type Steps } from './step.ts';

/** The rounds list every pair of groups, so they grow with the square of this. */
const MAX_WORKED_STATES = 300;

/** The DFA if there is none yet, the rounds of the partition, and the merged states. */
export function* minimizeSteps(language: Language): Steps<DfaLanguage> {
  const result = minimizeLanguage(language);
  const given = 'automaton' in language;
  const automaton = spellOut((given ? language : determinize(language)).automaton);
  if (automaton.states.length > MAX_WORKED_STATES)
    throw new FliperamaError(problem('too-many-to-show', MAX_WORKED_STATES));
  if (!given) yield* determinizeSteps(language);
  else if (automaton !== language.automaton) yield machineStep(languageOf(automaton), 'labels');

  const behaviour = behaviourOf(automaton, {});
  const own = automaton.states.map(({ name }, at) => (given ? name : letterOf(at)));
  if (!given) {
    const renamed = automaton.states.map(({ name }, at) => ({ from: name, to: letterOf(at) }));
    yield { type: 'rename', names: renamed };
  }
  const names = [...own, freshName('dead', new Set(own))];
  const namesOf = (group: readonly number[]): string[] => group.map((at) => names[at] as string);
  const states = reachable(behaviour).sort((a, b) => a - b);
  const unreachable = own.filter((_, at) => !states.includes(at));
  if (unreachable.length > 0) yield { type: 'unreachable', states: unreachable };
  if (states.includes(own.length)) yield { type: 'dead-state', state: names.at(-1) as string };

  // For each round so far, the number of each state's group.
  const history: Int32Array[] = [];
  let groups = [states];
  for (let round = 0, stable = false; !stable; round++) {
    const families = groups.map((group) => splitGroup(group, behaviour, history.at(-1)));
    const splits: Split[] = families.flatMap((family) =>
      family.flatMap((first, at) =>
        family.slice(at + 1).map((second) => {
          const symbols = wordBetween(first[0] as number, second[0] as number, behaviour, history);
          const word = symbols.map((symbol) => automaton.alphabet[symbol] as string);
          const text = writeWord(word, automaton.alphabet);
          return { first: namesOf(first), second: namesOf(second), word: text };
        }),
      ),
    );
    groups = families.flat();
    const numbers = new Int32Array(names.length);
    groups.forEach((group, at) => group.forEach((state) => (numbers[state] = at)));
    history.push(numbers);
    stable = splits.length === 0;
    const moore = language.kind === 'moore';
    yield { type: 'round', round, moore, groups: groups.map(namesOf), splits };
  }

  const merged = mergedNames(behaviour, result.automaton);
  yield {
    type: 'merge',
    groups: groups
      .filter(([first = 0]) => behaviour.outputs[first] !== STUCK)
      .map((group) => ({ state: merged.get(group[0] as number) ?? '', members: namesOf(group) })),
  };
  yield machineStep(result, 'result');
  return result;
}

/** A to Z, then A1 to Z1, and so on. Groups of sets would be hard to read. */
function letterOf(state: number): string {
  return String.fromCharCode(65 + (state % 26)) + (Math.floor(state / 26) || '');
}

/** At first by what they show, and then by the groups that their symbols lead to. */
function splitGroup(group: number[], behaviour: Behaviour, last?: Int32Array): number[][] {
  const { outputs, width, next } = behaviour;
  const parts = new Map<string | undefined, number[]>();
  for (const state of group) {
    const key = last
      ? Array.from({ length: width }, (_, symbol) => last[next(state, symbol)]).join()
      : outputs[state];
    if (!parts.get(key)?.push(state)) parts.set(key, [state]);
  }
  return [...parts.values()];
}

/** States that have just parted have a symbol to states that parted in the round before. */
function wordBetween(
  one: number,
  other: number,
  { next }: Behaviour,
  history: readonly Int32Array[],
): number[] {
  return history.toReversed().map((groups) => {
    let symbol = 0;
    while (groups[next(one, symbol)] === groups[next(other, symbol)]) symbol++;
    one = next(one, symbol);
    other = next(other, symbol);
    return symbol;
  });
}

/** Walks both machines side by side, to learn which state of the minimal one each became. */
function mergedNames(behaviour: Behaviour, minimal: Automaton): Map<number, string | undefined> {
  const { start, next } = behaviourOf(minimal, {});
  const became = new Map([[behaviour.start, start]]);
  for (const [state, twin] of became) {
    for (let symbol = 0; symbol < behaviour.width; symbol++) {
      became.set(behaviour.next(state, symbol), next(twin, symbol));
    }
  }
  return new Map([...became].map(([state, twin]) => [state, minimal.states[twin]?.name]));
}
