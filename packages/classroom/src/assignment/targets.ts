/** A controller's targets: read as numbers or as par, and put into words. */
import type { Lang } from '@fliperama/common';
import { assignmentProblem as problem } from '../problems.ts';
import { meets, roundPoints } from './assignment.ts';
import type { Judge, Measure, Question, Results, Trials } from './assignment.ts';
import type { Field } from './fields.ts';

/** `par`, perhaps with a margin, as in `par + 5` or `par - 10%`. */
const PAR = /^par(?: *([-+−]) *(.+))?$/i;

/**
 * A question's targets, by the names of the judge's measures. Par becomes a number here, so that a
 * handout, a mark and its feedback all hold the same one.
 */
export function readTargets(
  fields: ReadonlyMap<string, Field>,
  maxStates: number | undefined,
  trials: Trials,
  judge: Judge,
): Results {
  const known = maxStates === undefined ? [] : (judge.par?.(maxStates, trials) ?? []);
  const targets: Record<string, number> = {};
  let firstPar: Field | undefined;
  for (const [name, measure] of Object.entries(judge.measures)) {
    const field = fields.get(name);
    const text = field?.text();
    if (!field || text === undefined) continue;
    const par = judge.par && PAR.exec(text);
    if (par && maxStates === undefined) {
      if (!fields.has('maxStates')) field.report(problem('par-needs-states', name));
      continue;
    }
    const target = par
      ? readPar(field, par, measure, known)
      : field.number(0, measure.max, measure.whole);
    if (target === undefined) continue;
    targets[name] = target;
    if (par) firstPar ??= field;
  }

  // Each measure's par may be another controller's, and nobody may have reached both at once.
  const reachesAll = (results: Results): boolean =>
    Object.entries(targets).every(([name, target]) => {
      const value = results[name];
      return value === undefined || meets(judge.measures[name] as Measure, value, target);
    });
  if (firstPar && !known.some(reachesAll)) firstPar.report(problem('beyond-par', targets));
  return targets;
}

function readPar(
  field: Field,
  [, sign, written = '0']: RegExpExecArray,
  { better, max, whole }: Measure,
  known: readonly Results[],
): number | undefined {
  const values = known.flatMap((results) => results[field.name] ?? []);
  if (values.length === 0) return field.report(problem('no-par', field.name));
  const margin = field.number(0, max, whole, written);
  if (margin === undefined) return undefined;
  const par = better === 'higher' ? Math.max(...values) : Math.min(...values);
  return Math.min(Math.max(roundPoints(sign === '+' ? par + margin : par - margin), 0), max);
}

/** Each of a question's targets as a phrase, such as "at most 5 blind spots". */
export function describeTargets({ targets }: Question, lang: Lang, judge?: Judge): string[] {
  return Object.entries(targets).map(
    ([name, target]) => judge?.measures[name]?.describe?.(target, lang) ?? `${name} ${target}`,
  );
}
