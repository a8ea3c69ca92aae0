/** The smallest automaton that behaves like a given one. */
import { MISSING, freshName, type Automaton, type State } from '../automaton/automaton.ts';
import { STUCK, behaviourOf, normalize, reachable, type Behaviour } from './behaviour.ts';
import { classesOf } from './hopcroft.ts';
import { controllerOf, type Role } from '../automaton/dialect.ts';

/** The reachable states in groups that behave alike, in the author's order. */
function groupsOf(behaviour: Behaviour): number[][] {
  const classes = classesOf(behaviour);
  const groups = new Map<number | undefined, number[]>();
  for (const state of reachable(behaviour).sort((a, b) => a - b)) {
    if (behaviour.outputs[state] === STUCK) continue;
    if (!groups.get(classes[state])?.push(state)) groups.set(classes[state], [state]);
  }
  return [...groups.values()];
}

/**
 * For each state of the minimal automaton, the names of the states that it stands for.
 * Unreachable states are in no group, and an added dead state has an empty one.
 */
export function equivalentStates(machine: Automaton, role: Role = {}): string[][] {
  const automaton = normalize(machine, role);
  return groupsOf(behaviourOf(automaton, role)).map((group) =>
    group.flatMap((state) => automaton.states[state]?.name ?? []),
  );
}

/**
 * Merges states that behave alike, under the name and place of the first, and drops unreachable
 * ones. An acceptor comes out complete, so it gains a dead state if its language needs one. What the
 * role cannot see is left out: an acceptor's moves, and whether a controller's states accept.
 * A Moore machine keeps its outputs and its gaps.
 */
export function minimize<Move extends string>(
  machine: Automaton<Move>,
  role: Role<Move> = {},
): Automaton<Move> {
  const dialect = controllerOf(role);
  const automaton = normalize(machine, role);
  const behaviour = behaviourOf(automaton, role);
  const { width, next, outputs } = behaviour;
  const groups = groupsOf(behaviour);
  const merged = new Int32Array(outputs.length).fill(MISSING);
  groups.forEach((group, at) => group.forEach((state) => (merged[state] = at)));

  const table = new Int32Array(groups.length * width);
  const states = groups.map(([first = 0], at): State<Move> => {
    for (let symbol = 0; symbol < width; symbol++) {
      const stays = dialect?.staysPut && automaton.table[first * width + symbol] === MISSING;
      table[at * width + symbol] = stays ? MISSING : (merged[next(first, symbol)] as number);
    }
    const state = automaton.states[first] ?? deadState(automaton);
    return dialect ? { ...state, accepting: false } : { ...state, moves: [] };
  });
  return Object.freeze({ ...automaton, states, start: merged[automaton.start] as number, table });
}

const ROW_GAP = 120;

/** It goes below the others, if their author placed them. */
function deadState({ states }: Automaton): State<never> {
  const name = freshName('dead', new Set(states.map((state) => state.name)));
  const { x, y } = states.reduce((low, state) => ((state.y ?? 0) > (low.y ?? 0) ? state : low));
  return { name, moves: [], accepting: false, ...(y !== undefined && { x, y: y + ROW_GAP }) };
}
