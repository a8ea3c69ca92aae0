/** Three exercises. Each has a goal, made from the rule that its task states, and a handout. */
import type { Draft, DraftState } from '@fliperama/automata';
import { directions, type Direction } from '../maze/direction.ts';

/** The exercises, from the easiest. */
export const exerciseNames = ['exercise-1', 'exercise-2', 'exercise-3'] as const;

/** The name of an exercise. */
export type ExerciseName = (typeof exerciseNames)[number];

/** The exercise that a ghost's name mentions, as `exercise-1-ana` and `Ana_Exercise-1 (2)` do. */
export function exerciseIn(name: string): ExerciseName | undefined {
  const mention = /exercise-\d+/i.exec(name)?.[0].toLowerCase();
  return exerciseNames.find((each) => each === mention);
}

/** A ghost that solves the task, and the unfinished one that the student gets. */
export interface Exercise {
  readonly goal: Draft;
  readonly handout: Draft;
}

/** A state with the next one's name for each symbol. */
type Row = DraftState & { readonly on: readonly (readonly [symbol: string, to: string])[] };

const opposite = { up: 'down', down: 'up', left: 'right', right: 'left' } as const;
const steps = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] } as const;

function draft(name: string, start: string, rows: readonly Row[]): Draft {
  const names = new Set(rows.map((row) => row.name));
  return {
    name,
    starts: [start],
    states: rows.map(({ name, moves, x, y }) => ({ name, moves, x, y })),
    transitions: rows.flatMap(({ name: from, on }) =>
      on
        .filter(([, to]) => to !== from && names.has(to))
        .map(([symbol, to]) => ({ from, symbol, to })),
    ),
  };
}

/** A state that remembers the last bearing, drawn at its point of a compass. */
function follower(mood: string, bearing: Direction, move: Direction): Row {
  const [across, down] = steps[bearing];
  const on = directions.map((next) => [next, `${mood}-${next}`] as const);
  return {
    name: `${mood}-${bearing}`,
    moves: [move],
    x: 260 + across * 180,
    y: 260 + down * 180,
    on,
  };
}

const hunter = (bearing: Direction): Row => follower('hunt', bearing, bearing);
const also = (row: Row, ...on: Row['on']): Row => ({ ...row, on: [...row.on, ...on] });
const only = (rows: Row[], ...names: string[]): Row[] =>
  rows.filter((it) => names.includes(it.name));

/** One state for each bearing. */
function compass(): Exercise {
  const rows = directions.map(hunter);
  const unwired = rows.map((row) => (row.name === 'hunt-left' ? row : { ...row, on: [] }));
  return {
    goal: draft('goal-1', 'hunt-left', rows),
    handout: draft('exercise-1', 'hunt-left', unwired),
  };
}

/** The product of a bearing and a mood, drawn with a row for each mood. */
function coldFeet(): Exercise {
  const bearings = ['left', 'up', 'down', 'right'];
  const inRow = (row: Row, bearing: Direction, y: number): Row => ({
    ...row,
    x: 100 + bearings.indexOf(bearing) * 135,
    y,
  });
  const brave = directions.map((it) => also(inRow(hunter(it), it, 120), ['scare', `flee-${it}`]));
  const afraid = directions.map((it) =>
    also(
      inRow(follower('flee', it, opposite[it]), it, 290),
      ['chase', `hunt-${it}`],
      ['scatter', `hunt-${it}`],
    ),
  );
  return {
    goal: draft('goal-2', 'hunt-left', [...brave, ...afraid]),
    handout: draft('exercise-2', 'hunt-left', [...brave, ...only(afraid, 'flee-left')]),
  };
}

/** The last bearing on each axis, and which came last. */
function bothAxes(): Exercise {
  const crosses = (a: Direction, b: Direction): boolean => a !== b && a !== opposite[b];
  const rows = directions.flatMap((last) =>
    directions
      .filter((other) => crosses(last, other))
      .map((other): Row => ({
        name: `${last}-${other}`,
        moves: [last, other],
        x: 330 + steps[last][0] * 235 + steps[other][0] * 95,
        y: 290 + steps[last][1] * 215 + steps[other][1] * 85,
        on: directions.map((next) => [next, `${next}-${crosses(next, last) ? last : other}`]),
      })),
  );
  return {
    goal: draft('goal-3', 'left-up', rows),
    handout: draft('exercise-3', 'left-up', only(rows, 'left-up', 'up-left')),
  };
}

/** Builds each exercise. */
export const exercises: Record<ExerciseName, () => Exercise> = {
  'exercise-1': compass,
  'exercise-2': coldFeet,
  'exercise-3': bothAxes,
};
