/** The ε-closure of some states of an NFA. */
import { EMPTY, type Nfa } from '../automaton/nfa.ts';

/** Follows empty moves. It keeps only its last answer, so that it never allocates. */
export class Closures {
  /** The last closure is the first `size` of these. */
  readonly states: Int32Array;
  size = 0;
  /** How many states and arrows it has looked at. */
  work = 0;
  /** The targets of all empty moves. Those of state `n` lie between `ends[n]` and `ends[n + 1]`. */
  private readonly targets: number[] = [];
  private readonly ends = [0];
  private readonly seenIn: Int32Array;
  private round = 1;

  constructor({ arrows }: Nfa) {
    for (const row of arrows) {
      for (const { symbol, to } of row) if (symbol === EMPTY) this.targets.push(to);
      this.ends.push(this.targets.length);
    }
    this.states = new Int32Array(arrows.length);
    this.seenIn = new Int32Array(arrows.length);
  }

  /** Finds the first `count` of the given states, and all that empty moves lead to, each once. */
  find(given: readonly number[], count = given.length): void {
    const { states, targets, ends } = this;
    this.round++;
    this.size = 0;
    for (let at = 0; at < count; at++) this.add(given[at] as number);
    for (let at = 0; at < this.size; at++) {
      const state = states[at] as number;
      for (let move = ends[state] as number; move < (ends[state + 1] as number); move++) {
        this.add(targets[move] as number);
      }
    }
  }

  /** Whether the last closure holds a state. */
  has(state: number): boolean {
    return this.seenIn[state] === this.round;
  }

  /** A copy of the last closure, in the author's order. */
  sorted(): Int32Array {
    return this.states.slice(0, this.size).sort();
  }

  private add(state: number): void {
    this.work++;
    if (this.has(state)) return;
    this.seenIn[state] = this.round;
    this.states[this.size++] = state;
  }
}
