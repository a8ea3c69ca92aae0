/** State elimination: from an NFA to a regular expression. */
import { EMPTY, type Nfa } from '../automaton/nfa.ts';
import { MAX_EXPRESSION_LENGTH, checkExpressionSize } from './expression.ts';
import { EMPTY_WORD, Simplifier, symbolTerm, type Term } from './simplify.ts';

/** A path through an eliminated state, and the arrow that takes its place. */
export interface Bypass {
  readonly from: number;
  readonly to: number;
  readonly before?: Term;
  readonly into: Term;
  readonly loop?: Term;
  readonly out: Term;
  readonly after: Term;
}

/** Labels end up in the expression, so it cannot fit once they are this many times too long. */
const HOPELESS = 2;

/** With more states than this, several are chosen at a time. */
const FEW_STATES = 64;

/** An automaton whose arrows read expressions, with a new start and a new accepting state. */
export class Elimination {
  readonly start: number;
  readonly end: number;
  /** The author's states that are left. Those on no path from start to end were never in. */
  readonly remaining: Set<number>;
  /** For each state, the label of its arrow to each target. */
  readonly outgoing: Map<number, Term>[];
  private readonly incoming: Map<number, Term>[];
  private readonly terms = new Simplifier();
  private characters = 0;

  constructor(nfa: Nfa) {
    this.start = nfa.states.length;
    this.end = this.start + 1;
    this.outgoing = Array.from({ length: this.end + 1 }, () => new Map<number, Term>());
    this.incoming = this.outgoing.map(() => new Map<number, Term>());
    this.remaining = usefulStates(nfa);
    const symbols = nfa.alphabet.map(symbolTerm);
    if (this.remaining.has(nfa.start)) this.label(this.start, nfa.start, EMPTY_WORD);
    for (const from of this.remaining) {
      const labels = new Map<number, Term[]>();
      for (const { symbol, to } of nfa.arrows[from] ?? []) {
        const term = symbol === EMPTY ? EMPTY_WORD : (symbols[symbol] as Term);
        if (this.remaining.has(to) && !labels.get(to)?.push(term)) labels.set(to, [term]);
      }
      for (const [to, terms] of labels) this.label(from, to, this.terms.choice(terms));
      if (nfa.states[from]?.accepting) this.label(from, this.end, EMPTY_WORD);
    }
  }

  /** The expression, once no state remains. */
  get text(): string {
    return this.outgoing[this.start]?.get(this.end)?.text ?? '∅';
  }

  /** The states to eliminate, cheapest first. Each must be eliminated before the next is asked for. */
  *order(): Generator<number> {
    while (this.remaining.size > 0) {
      const ranked = [...this.remaining]
        .map((state) => ({ state, weight: this.weightOf(state) }))
        .sort((a, b) => a.weight - b.weight);
      const count = ranked.length > FEW_STATES ? ranked.length / 2 : 1;
      // The neighbours of an eliminated state have new weights, so they wait for the next round.
      const changed = new Set<number>();
      for (const { state } of ranked.slice(0, count)) {
        if (changed.has(state)) continue;
        for (const arrows of this.arrowsOf(state)) for (const [other] of arrows) changed.add(other);
        yield state;
      }
    }
  }

  /** Removes a state, and lets each path through it become an arrow. */
  eliminate(state: number, note?: (bypass: Bypass) => void): void {
    const [sources, targets] = this.arrowsOf(state);
    const loop = this.outgoing[state]?.get(state);
    const looped = loop ? this.terms.star(loop) : EMPTY_WORD;
    for (const [from] of sources) this.label(from, state);
    for (const [to] of targets) this.label(state, to);
    this.label(state, state);
    this.remaining.delete(state);
    for (const [from, into] of sources) {
      for (const [to, out] of targets) {
        const before = this.outgoing[from]?.get(to);
        const path = this.terms.concatenation([into, looped, out]);
        const after = before ? this.terms.union(before, path) : path;
        this.label(from, to, after);
        note?.({ from, to, before, into, loop, out, after });
      }
    }
  }

  /** The arrows into a state and out of it, without its loop. */
  private arrowsOf(state: number): [[number, Term][], [number, Term][]] {
    const others = (all?: Map<number, Term>): [number, Term][] =>
      [...(all ?? [])].filter(([other]) => other !== state);
    return [others(this.incoming[state]), others(this.outgoing[state])];
  }

  /** Delgado and Morais's weight: how many characters eliminating a state would add. */
  private weightOf(state: number): number {
    const incoming = this.incoming[state] as Map<number, Term>;
    const outgoing = this.outgoing[state] as Map<number, Term>;
    const loop = outgoing.get(state)?.text.length ?? 0;
    const sources = incoming.size - Math.sign(loop);
    const targets = outgoing.size - Math.sign(loop);
    let weight = loop * (sources * targets - 1);
    for (const [from, { text }] of incoming)
      if (from !== state) weight += text.length * (targets - 1);
    for (const [to, { text }] of outgoing) if (to !== state) weight += text.length * (sources - 1);
    return weight;
  }

  /** Sets an arrow's label, or with none removes the arrow. */
  private label(from: number, to: number, term?: Term): void {
    const row = this.outgoing[from] as Map<number, Term>;
    this.characters += (term?.text.length ?? 0) - (row.get(to)?.text.length ?? 0);
    if (this.characters > HOPELESS * MAX_EXPRESSION_LENGTH) checkExpressionSize(this.characters);
    if (term) {
      row.set(to, term);
      this.incoming[to]?.set(from, term);
    } else {
      row.delete(to);
      this.incoming[to]?.delete(from);
    }
  }
}

/** The states on some path from the start to an accepting state, in the author's order. */
function usefulStates({ states, start, arrows }: Nfa): Set<number> {
  const sources = states.map((): number[] => []);
  const reached = new Set([start]);
  for (const from of reached) {
    for (const { to } of arrows[from] ?? []) {
      reached.add(to);
      sources[to]?.push(from);
    }
  }
  const useful = new Set([...reached].filter((state) => states[state]?.accepting));
  for (const state of useful) for (const source of sources[state] ?? []) useful.add(source);
  return new Set([...useful].sort((a, b) => a - b));
}
