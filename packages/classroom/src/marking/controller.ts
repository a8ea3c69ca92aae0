/** Marks a game's controller: against a key, against the judge's targets, or against all of them. */
import { draftOf, makeAutomaton, type Automaton, type Draft, type Role } from '@fliperama/automata';
import { behaviourOf, compare, minimize, run } from '@fliperama/automata/analysis';
import { applyEdit, editsWithin, type Edit } from '@fliperama/automata/editing';
import { problemsOf } from '@fliperama/common';
import { meets } from '../assignment/assignment.ts';
import type { Judge, Measure, Question, Terms } from '../assignment/assignment.ts';
import { answerProblem as problem } from '../problems.ts';
import { describeEdit } from './edits.ts';
import { fingerprint, judgeForm, type Verdict } from './verdict.ts';

const RIGHT: Verdict = { share: 1, problems: [] };
const LONGEST_INPUT = 10;
/** In transitions of edited machines, so that every computer gives the same marks. */
const MAX_REPAIR_WORK = 2_000_000;
const MAX_PAIRS = 100_000;

/** The verdict on a draft: that of the demand which it meets least. It throws if the draft is faulty. */
export function markController(
  draft: Draft,
  question: Question,
  terms: Terms,
  judge: Judge,
): Verdict {
  const role = { dialect: judge.dialect, controller: true };
  const machine = makeAutomaton(draft, role);
  const { key, targets, start } = question;
  const byKey = key ? againstKey(machine, key.automaton, role, terms) : RIGHT;
  const verdicts = [
    byKey,
    ...Object.entries(targets).map(([name, target]) =>
      againstTarget(machine, judge.measures[name] as Measure, target, role, terms),
    ),
  ];
  const form = judgeForm(question, draft, judge.dialect.name, terms.shares);
  const problems = verdicts.flatMap((verdict) => verdict.problems);
  if (problems.length === 0) return form;
  const { counterexample } = byKey;
  if (start && behavesAs(machine, start, role))
    return { share: 0, problems: [problem('unchanged'), ...problems], counterexample };
  return {
    share: form.share * Math.min(...verdicts.map(({ share }) => share)),
    problems: [...problems, ...form.problems],
    counterexample,
    mistake: byKey.mistake,
  };
}

function behavesAs(machine: Automaton, start: Draft, role: Role): boolean {
  try {
    return compare(machine, makeAutomaton(start, role), role).equivalent;
  } catch (error) {
    // What students begin with may be unfinished.
    if (problemsOf(error)[0]?.code === 'unexpected') throw error;
    return false;
  }
}

const idleResults = /* @__PURE__ */ new WeakMap<Measure, Map<string, number>>();

/** What a controller with no moves gets by luck. */
function idleResult(measure: Measure, role: Role, { games, seed }: Terms): number {
  const known = idleResults.get(measure) ?? new Map<string, number>();
  const idle = { name: '', starts: ['idle'], states: [{ name: 'idle' }], transitions: [] };
  const trials = `${games} ${seed}`;
  const result = known.get(trials) ?? measure.measure(makeAutomaton(idle, role), { games, seed });
  idleResults.set(measure, known.set(trials, result));
  return result;
}

/** A miss earns by how far it has come from doing nothing. */
function againstTarget(
  machine: Automaton,
  measure: Measure,
  target: number,
  role: Role,
  terms: Terms,
): Verdict {
  const value = measure.measure(machine, terms);
  if (meets(measure, value, target)) return RIGHT;
  const idle = idleResult(measure, role, terms);
  const progress = meets(measure, idle, target) ? 0 : (value - idle) / (target - idle);
  return {
    share: terms.shares.partial * Math.max(0, progress),
    problems: [measure.missed(value, target)],
  };
}

function againstKey(machine: Automaton, key: Automaton, role: Role, { shares }: Terms): Verdict {
  const { counterexample } = compare(machine, key, role);
  if (!counterexample) return RIGHT;
  const given = run(machine, counterexample, role).moves;
  const expected = run(key, counterexample, role).moves;
  const wrong = problem('wrong-moves', { input: counterexample.join(' '), given, expected });
  const draft = draftOf(machine);
  // Symbols that the key never hears are where padding hides.
  const transitions = draft.transitions.filter(({ symbol }) => key.alphabet.includes(symbol));
  const core = minimize(makeAutomaton({ ...draft, transitions }, role), role);
  const edit =
    machine.states.length > 1 ? findRepair(machine, key, counterexample, role) : undefined;
  return {
    share: Math.max(edit ? shares.oneEdit : 0, shares.partial * closeness(core, key, role)),
    problems: edit ? [wrong, describeEdit(draft, edit)] : [wrong],
    counterexample,
    mistake: core.states.length > 2 ? fingerprint(core, role, key.alphabet) : undefined,
  };
}

function findRepair(
  machine: Automaton,
  key: Automaton,
  wrong: readonly string[],
  role: Role,
): Edit | undefined {
  const draft = draftOf(machine);
  const { path } = run(machine, wrong, role);
  const visits = new Map(path.map((state) => [state, new Set<string>()]));
  wrong.forEach((symbol, at) => visits.get(path[at] ?? '')?.add(symbol));

  function* edits(): Generator<Edit> {
    yield { output: { state: path.at(-1) ?? '', moves: run(key, wrong, role).moves } };
    yield* editsWithin(draft, { visits, branching: false });
  }

  let work = 0;
  for (const edit of edits()) {
    if ((work += draft.states.length + draft.transitions.length) > MAX_REPAIR_WORK) break;
    if (compare(makeAutomaton(applyEdit(draft, edit), role), key, role).equivalent) return edit;
  }
  return undefined;
}

/**
 * How often it moves as the key does, beyond the best controller that always makes one move.
 * Inputs are over the key's symbols, and every length counted weighs the same.
 */
function closeness(machine: Automaton, key: Automaton, role: Role): number {
  const own = behaviourOf(machine, role, key.alphabet);
  const right = behaviourOf(key, role);
  const size = right.outputs.length;
  if (own.outputs.length * size > MAX_PAIRS) return 0;
  const outputs = new Map<string | undefined, number>();
  let agreed = 0;
  let pairs = new Map([[own.start * size + right.start, 1 / (LONGEST_INPUT + 1)]]);
  for (let length = 0; length <= LONGEST_INPUT; length++) {
    const longer = new Map<number, number>();
    for (const [pair, weight] of pairs) {
      const state = Math.floor(pair / size);
      const output = right.outputs[pair % size];
      outputs.set(output, (outputs.get(output) ?? 0) + weight);
      if (own.outputs[state] === output) agreed += weight;
      for (let symbol = 0; symbol < right.width; symbol++) {
        const next = own.next(state, symbol) * size + right.next(pair % size, symbol);
        longer.set(next, (longer.get(next) ?? 0) + weight / right.width);
      }
    }
    pairs = longer;
  }
  const luck = Math.max(...outputs.values());
  return outputs.size > 1 ? Math.max(0, (agreed - luck) / (1 - luck)) : 0;
}
