/** Finds answers that look copied. Being equivalent is no sign of it, and padding hides none. */
import type { Draft, DraftState, Point } from '@fliperama/automata';
import type { Question } from '../assignment/assignment.ts';

/** What copies have in common: their states' places, their states' names, or a wrong behaviour. */
export type CopyReason = 'drawing' | 'names' | 'mistake';

/** Students whose answers to one question look alike. It is a reason to look, and changes no mark. */
export interface Copies {
  readonly question: string;
  readonly students: readonly string[];
  readonly files: readonly string[];
  readonly reasons: readonly CopyReason[];
}

/** Hashes that copies share. A `grid` is a drawing that a program or a tidy hand might repeat. */
export type Signs = Readonly<Record<CopyReason | 'grid', readonly number[]>>;

const WEIGHTS = { drawing: 4, names: 2, mistake: 1 };
const ORIGIN: Point = { x: 0, y: 0 };
const FEWEST_STATES = 3;
/** Up to this size, a drawing is also known with any one state left out or moved. */
const MOST_VARIED_STATES = 16;
const DEFAULT_NAME = /^(\p{L}|\p{L}{0,6}[ _-]?\d+|\{.*\}|∅)'*$/u;

/** The signs of one answer. */
export function signsOf(
  draft: Draft,
  { key, start, controller }: Question,
  mistake?: string,
): Signs {
  const states = usefulStates(draft, controller);
  const given = start?.states ?? [];
  const placed = states.filter(
    ({ x, y }) => x !== undefined && !given.some((it) => it.x === x && it.y === y),
  );
  const known = [...given, ...(key?.automaton.states ?? [])].map(({ name }) => name);
  const names = states
    .filter(
      ({ name, moves }) =>
        !DEFAULT_NAME.test(name) && !known.includes(name) && !moves?.includes(name),
    )
    .map(({ name }) => name);
  const points = placed
    .map(({ x = 0, y = 0 }) => ({ x, y }))
    .sort((one, other) => one.x - other.x || one.y - other.y);
  const [first = ORIGIN] = points;
  const onGrid = points.every(({ x, y }) => (x - first.x) % 5 === 0 && (y - first.y) % 5 === 0);
  const varies = points.length > FEWEST_STATES && points.length <= MOST_VARIED_STATES;
  const variants = varies ? points.map((_, at) => points.toSpliced(at, 1)) : [];
  return {
    drawing: onGrid ? [] : [points, ...variants].map(shapeOf),
    grid: onGrid && placed.length >= FEWEST_STATES ? [hash(wiringOf(draft, placed))] : [],
    names: names.length >= FEWEST_STATES ? [hash(names.sort().join('\n'))] : [],
    mistake: mistake === undefined ? [] : [hash(mistake)],
  };
}

/** The states on some way from the start to an accepting one. The rest may be padding. */
function usefulStates({ starts, states, transitions }: Draft, controller: boolean): DraftState[] {
  const spread = (
    first: readonly string[],
    from: 'from' | 'to',
    to: 'from' | 'to',
  ): Set<string> => {
    const next = new Map(states.map(({ name }) => [name, [] as string[]]));
    for (const transition of transitions) next.get(transition[from])?.push(transition[to]);
    const found = new Set(first);
    for (const state of found) for (const other of next.get(state) ?? []) found.add(other);
    return found;
  };
  const reached = spread(starts, 'from', 'to');
  const finals = states.filter(({ accepting }) => accepting).map(({ name }) => name);
  const live = controller || finals.length === 0 ? reached : spread(finals, 'to', 'from');
  return states.filter(({ name }) => reached.has(name) && live.has(name));
}

/**
 * Places are counted from the first, so that a drawing moved as a whole is the same. Two states say
 * little by their distance, so theirs are taken as they are.
 */
function shapeOf(points: readonly Point[]): number {
  const origin = (points.length >= FEWEST_STATES && points[0]) || ORIGIN;
  return mix(2 * points.length, (at) => {
    const { x, y } = points[at >> 1] as Point;
    return Math.round(at % 2 ? y - origin.y : x - origin.x);
  });
}

/** Which places have arrows to which others. */
function wiringOf({ transitions }: Draft, states: readonly DraftState[]): string {
  const places = new Map(states.map(({ name, x, y }) => [name, `${x},${y}`]));
  const arrows = transitions
    .filter(({ from, to }) => from !== to && places.has(from) && places.has(to))
    .map(({ from, to }) => `${places.get(from)}>${places.get(to)}`);
  return [...new Set(arrows)].sort().join(';');
}

const hash = (text: string): number => mix(text.length, (at) => text.charCodeAt(at));

/** Two multiplicative hashes side by side, in the 53 bits of a number. */
function mix(length: number, valueAt: (at: number) => number): number {
  let low = 1;
  let high = 1;
  for (let at = 0; at < length; at++) {
    const value = valueAt(at);
    low = Math.imul(low ^ (low >>> 15) ^ value, 0x9e3779b1);
    high = Math.imul(high ^ (high >>> 13) ^ value, 0x85ebca6b);
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

/** One student's answer to the question. */
export interface Suspect {
  readonly student: string;
  readonly file: string;
  readonly signs: Signs;
}

/** The groups among the answers to one question. */
export function findCopies(question: string, answers: readonly Suspect[]): Copies[] {
  // What many share is a common slip or habit. Only a free drawing is never that.
  const crowd = Math.min(Math.max(4, answers.length / 5), 10);
  const groups = new Map<string, { members: number[]; reasons: CopyReason[] }>();
  for (const kind of ['drawing', 'grid', 'names', 'mistake'] as const) {
    const sharers = new Map<number, number[]>();
    answers.forEach(({ signs }, at) => {
      for (const sign of new Set(signs[kind]))
        if (!sharers.get(sign)?.push(at)) sharers.set(sign, [at]);
    });
    const shared = [...sharers.values()].filter(({ length }) => length > 1);
    const listed = new Set<number>();
    for (const members of shared.sort((one, other) => other.length - one.length)) {
      if (members.every((at) => listed.has(at)) || (kind !== 'drawing' && members.length > crowd))
        continue;
      for (const at of members) listed.add(at);
      const group = groups.get(members.join()) ?? { members, reasons: [] };
      groups.set(members.join(), group);
      group.reasons.push(kind === 'grid' ? 'drawing' : kind);
    }
  }
  return Array.from(groups.values(), ({ members, reasons }) => ({
    question,
    students: members.map((at) => (answers[at] as Suspect).student),
    files: members.map((at) => (answers[at] as Suspect).file),
    reasons,
  }));
}

/** Orders the strongest signs first: a drawing, then names, then a mistake that few share. */
export function byEvidence(one: Copies, other: Copies): number {
  const weight = ({ reasons }: Copies): number => reasons.reduce((sum, it) => sum + WEIGHTS[it], 0);
  return weight(other) - weight(one) || one.students.length - other.students.length;
}
