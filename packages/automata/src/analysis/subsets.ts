/** The subset construction, done only as far as somebody looks. */
import { MISSING } from '../automaton/automaton.ts';
import { checkSize, checkWork } from '../automaton/limits.ts';
import { EMPTY, type Arrow, type Nfa } from '../automaton/nfa.ts';
import { Closures } from './closures.ts';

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
  /** While a row is worked out, where each symbol leads: the first `counts` of its `targets`. */
  private readonly targets: number[][];
  private readonly counts: number[];
  private readonly finals: boolean[];
  private emptySet = MISSING;

  /** Set 0 is the closure of `first`. */
  constructor(nfa: Nfa, first = nfa.start) {
    this.nfa = nfa;
    this.closures = new Closures(nfa);
    this.targets = nfa.alphabet.map(() => []);
    this.counts = nfa.alphabet.map(() => 0);
    this.finals = nfa.states.map(({ accepting }) => accepting);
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

  /** The number of the closure of the first `count` of some states. */
  numberOf(states: readonly number[], count = states.length): number {
    if (count === 0 && this.emptySet !== MISSING) return this.emptySet;
    const { closures } = this;
    closures.find(states, count);
    checkWork(closures.work);
    let hash = 0;
    for (let at = 0; at < closures.size; at++) {
      hash = (hash + scatter(closures.states[at] as number)) & 0x3fffffff;
    }
    const last = this.lastWithHash.get(hash) ?? MISSING;
    for (let set = last; set !== MISSING; set = this.earlierWithHash[set] as number) {
      if (this.isLastClosure(set)) return set;
    }
    this.earlierWithHash.push(last);
    this.lastWithHash.set(hash, this.size);
    return this.addLastClosure();
  }

  private isLastClosure(set: number): boolean {
    const begin = this.ends[set] as number;
    const end = this.ends[set + 1] as number;
    if (end - begin !== this.closures.size) return false;
    for (let at = begin; at < end; at++) {
      if (!this.closures.has(this.members[at] as number)) return false;
    }
    return true;
  }

  private addLastClosure(): number {
    const { states, size } = this.closures;
    const set = this.size;
    if (size === 0) this.emptySet = set;
    // The empty set is not counted, so that a partial DFA at the limit can still be walked.
    checkSize(this.emptySet === MISSING ? set + 1 : set, this.targets.length);
    const begin = this.ends[set] as number;
    if (begin + size > this.members.length) {
      const larger = new Int32Array(2 * (begin + size));
      larger.set(this.members);
      this.members = larger;
    }
    let accepting = false;
    for (let at = 0; at < size; at++) {
      const state = states[at] as number;
      this.members[begin + at] = state;
      accepting ||= this.finals[state] as boolean;
    }
    this.ends.push(begin + size);
    this.rows.push(MISSING);
    this.accepting.push(accepting);
    return set;
  }

  private addRow(set: number): void {
    const { targets, counts, members } = this;
    for (let at = this.ends[set] as number; at < (this.ends[set + 1] as number); at++) {
      const arrows = this.nfa.arrows[members[at] as number] as Arrow[];
      for (let index = 0; index < arrows.length; index++) {
        const { symbol, to } = arrows[index] as Arrow;
        if (symbol !== EMPTY) (targets[symbol] as number[])[(counts[symbol] as number)++] = to;
      }
    }
    this.rows[set] = this.cells.length;
    for (let symbol = 0; symbol < targets.length; symbol++) {
      this.cells.push(this.numberOf(targets[symbol] as number[], counts[symbol]));
      counts[symbol] = 0;
    }
  }
}
