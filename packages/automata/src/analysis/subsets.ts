/** The subset construction, done only as far as somebody looks. */
import { MISSING } from '../automaton/automaton.ts';
import { checkSize, checkWork } from '../automaton/limits.ts';
import { EMPTY, type Arrow, type Nfa } from '../automaton/nfa.ts';

/** Follows empty moves. It remembers which states its last answer held. */
export class Closures {
  /** How many states and arrows it has looked at. */
  work = 0;
  private readonly emptyMoves: number[][];
  private readonly seenIn: Int32Array;
  private round = 0;

  constructor({ arrows }: Nfa) {
    this.emptyMoves = arrows.map((row) =>
      row.filter(({ symbol }) => symbol === EMPTY).map(({ to }) => to),
    );
    this.seenIn = new Int32Array(arrows.length);
  }

  /** The given states and all that empty moves lead to, each once. It uses up `pending`. */
  of(pending: number[]): number[] {
    const { emptyMoves, seenIn } = this;
    const round = ++this.round;
    const closure: number[] = [];
    while (pending.length > 0) {
      const state = pending.pop() as number;
      this.work++;
      if (seenIn[state] === round) continue;
      seenIn[state] = round;
      closure.push(state);
      for (const target of emptyMoves[state] as number[]) pending.push(target);
    }
    return closure;
  }

  /** Whether the last closure holds a state. */
  has(state: number): boolean {
    return this.seenIn[state] === this.round;
  }
}

/** Scatters a state's number over 30 bits. A set's hash is the sum, so order does not matter. */
function scatter(state: number): number {
  const mixed = Math.imul(state + 1, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 2;
}

/** The complete DFA whose states are sets of an NFA's, numbered from 0 as they are met. */
export class Subsets {
  /** Whether each set holds an accepting state. */
  readonly accepting: boolean[] = [];
  private readonly nfa: Nfa;
  private readonly closures: Closures;
  /** All sets, one after another. Set `n` lies between `ends[n]` and `ends[n + 1]`. */
  private members = new Int32Array(16);
  private readonly ends = [0];
  private readonly lastWithHash = new Map<number, number>();
  private readonly earlierWithHash: number[] = [];
  /** Where each set's row begins in `cells`, once it has been worked out. */
  private readonly rows: number[] = [];
  private readonly cells: number[] = [];
  private readonly targets: number[][];
  private emptySet = MISSING;

  /** Set 0 is the closure of `first`. */
  constructor(nfa: Nfa, first = nfa.start) {
    this.nfa = nfa;
    this.closures = new Closures(nfa);
    this.targets = nfa.alphabet.map(() => []);
    this.numberOf([first]);
  }

  /** How many sets have been met. */
  get size(): number {
    return this.accepting.length;
  }

  /** A set's states, in the author's order. */
  membersOf(set: number): Int32Array {
    return this.members.slice(this.ends[set], this.ends[set + 1]).sort();
  }

  /** The set that a symbol leads to. */
  next(set: number, symbol: number): number {
    if (this.rows[set] === MISSING) this.addRow(set);
    return this.cells[(this.rows[set] as number) + symbol] as number;
  }

  /** Meets every set that can be reached, and gives their table. */
  table(): Int32Array {
    for (let set = 0; set < this.size; set++) if (this.rows[set] === MISSING) this.addRow(set);
    const width = this.targets.length;
    const table = new Int32Array(this.size * width);
    for (let set = 0; set < this.size; set++) {
      for (let at = 0; at < width; at++) table[set * width + at] = this.next(set, at);
    }
    return table;
  }

  /** The number of the closure of some states. It uses up the list. */
  numberOf(states: number[]): number {
    if (states.length === 0 && this.emptySet !== MISSING) return this.emptySet;
    const closure = this.closures.of(states);
    let hash = 0;
    for (const state of closure) hash = (hash + scatter(state)) & 0x3fffffff;
    const last = this.lastWithHash.get(hash) ?? MISSING;
    for (let set = last; set !== MISSING; set = this.earlierWithHash[set] as number) {
      if (this.isLastClosure(set, closure.length)) return set;
    }
    this.earlierWithHash.push(last);
    this.lastWithHash.set(hash, this.size);
    return this.add(closure);
  }

  private isLastClosure(set: number, size: number): boolean {
    const begin = this.ends[set] as number;
    if (this.ends[set + 1] !== begin + size) return false;
    for (let at = begin; at < begin + size; at++) {
      if (!this.closures.has(this.members[at] as number)) return false;
    }
    return true;
  }

  private add(closure: readonly number[]): number {
    const set = this.size;
    if (closure.length === 0) this.emptySet = set;
    // The empty set is not counted, so that a partial DFA at the limit can still be walked.
    checkSize(this.emptySet === MISSING ? set + 1 : set, this.targets.length);
    let end = this.ends[set] as number;
    if (end + closure.length > this.members.length) {
      const larger = new Int32Array(2 * (end + closure.length));
      larger.set(this.members);
      this.members = larger;
    }
    let accepting = false;
    for (const state of closure) {
      this.members[end++] = state;
      accepting ||= this.nfa.states[state]?.accepting === true;
    }
    this.ends.push(end);
    this.rows.push(MISSING);
    this.accepting.push(accepting);
    return set;
  }

  private addRow(set: number): void {
    const { targets, closures } = this;
    for (let at = this.ends[set] as number; at < (this.ends[set + 1] as number); at++) {
      const arrows = this.nfa.arrows[this.members[at] as number] as Arrow[];
      for (const { symbol, to } of arrows) {
        if (symbol !== EMPTY) (targets[symbol] as number[]).push(to);
      }
    }
    this.rows[set] = this.cells.length;
    for (const states of targets) {
      this.cells.push(this.numberOf(states));
      checkWork(closures.work);
    }
  }
}
