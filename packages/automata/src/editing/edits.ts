/** Changes to a draft. Each returns a new draft, which may be faulty: only the gate judges it. */
import type { Problem } from '@fliperama/common';
import type { Point, Transition } from '../automaton/automaton.ts';
import type { Draft, DraftState } from '../automaton/draft.ts';
import { editProblem as problem } from '../problems.ts';

/** A draft with nothing in it. */
export const emptyDraft: Draft = { name: '', starts: [], states: [], transitions: [] };

/** The first of `q0`, `q1`... that no state has. */
export function freshName({ states }: Draft): string {
  const taken = new Set(states.map(({ name }) => name));
  let number = 0;
  while (taken.has(`q${number}`)) number++;
  return `q${number}`;
}

/** Adds a state with no moves. The first state of a draft is its start. */
export function addState(draft: Draft, name: string, place?: Point): Draft {
  const starts = draft.states.length === 0 ? [name] : draft.starts;
  return { ...draft, starts, states: [...draft.states, { name, ...(place && whole(place)) }] };
}

/** Removes a state, and every transition into or out of it. */
export function removeState(draft: Draft, name: string): Draft {
  return {
    ...draft,
    starts: draft.starts.filter((start) => start !== name),
    states: draft.states.filter((state) => state.name !== name),
    transitions: draft.transitions.filter(({ from, to }) => from !== name && to !== name),
  };
}

/** Why state `old` cannot be called `name`, if it cannot. Two names that look alike count as one. */
export function nameProblem(draft: Draft, old: string, name: string): Problem | undefined {
  if (name.trim() === '') return problem('name-empty');
  const look = (text: string): string => text.trim().normalize();
  const taken =
    name !== old && draft.states.some((it) => it.name !== old && look(it.name) === look(name));
  return taken ? problem('name-taken', name) : undefined;
}

/** Renames a state wherever it is mentioned. Ask {@link nameProblem} first. */
export function renameState(draft: Draft, old: string, name: string): Draft {
  const swap = (each: string): string => (each === old ? name : each);
  return {
    ...changeState(draft, old, { name }),
    starts: draft.starts.map(swap),
    transitions: draft.transitions.map((it) => ({ ...it, from: swap(it.from), to: swap(it.to) })),
  };
}

/** Names the states `q0`, `q1` and so on: the start first, and the others in their order. */
export function numberStates(draft: Draft): Draft {
  const order = new Set([...draft.starts, ...draft.states.map(({ name }) => name)]);
  const names = new Map([...order].map((name, at) => [name, `q${at}`]));
  const swap = (name: string): string => names.get(name) ?? name;
  return {
    ...draft,
    starts: draft.starts.map(swap),
    states: draft.states.map((it) => ({ ...it, name: swap(it.name) })),
    transitions: draft.transitions.map((it) => ({ ...it, from: swap(it.from), to: swap(it.to) })),
  };
}

/** Makes a state the only start, or else no start at all. */
export function setStart(draft: Draft, name: string, start = true): Draft {
  return { ...draft, starts: start ? [name] : draft.starts.filter((each) => each !== name) };
}

/** Puts a state at a place in the diagram. */
export function placeState(draft: Draft, name: string, place: Point): Draft {
  return changeState(draft, name, whole(place));
}

/** Changes the transition at `index`. */
export function changeTransition(draft: Draft, index: number, change: Partial<Transition>): Draft {
  const transitions = draft.transitions.map((it, at) => (at === index ? { ...it, ...change } : it));
  return { ...draft, transitions };
}

/** Removes the transition at `index`. */
export function removeTransition(draft: Draft, index: number): Draft {
  return { ...draft, transitions: draft.transitions.filter((_, at) => at !== index) };
}

function whole({ x, y }: Point): Point {
  return { x: Math.round(x), y: Math.round(y) };
}

/** Changes some of a state's keys. */
export function changeState(draft: Draft, name: string, change: Partial<DraftState>): Draft {
  const states = draft.states.map((it) => (it.name === name ? { ...it, ...change } : it));
  return { ...draft, states };
}
