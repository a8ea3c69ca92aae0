/**
 * Follows words through a drawing as its author drew it, perhaps with one edit laid over it. Trying
 * an edit here costs a fraction of building the edited machine.
 */
import type { Draft, Transition } from '@fliperama/automata';
import { isSameTransition, type Edit } from '@fliperama/automata/editing';

/** A transition by its target's number, and the symbols that it reads. */
interface Arrow {
  readonly transition: Transition;
  readonly to: number;
  readonly reads: readonly string[];
}

/** A state that some path reaches after `read` symbols, and the step before. */
interface Step {
  readonly state: number;
  readonly read: number;
  readonly via?: Transition;
  readonly before?: Step;
}

/** The way that one word goes. */
export interface Path {
  readonly states: readonly string[];
  readonly transitions: readonly Transition[];
  /** How many of its symbols were read. */
  readonly read: number;
}

/** Walks one acceptor. */
export class Walker {
  /** How many steps it has taken, in all. */
  work = 0;
  private readonly draft: Draft;
  private readonly numbers: Map<string, number>;
  private readonly arrows: Arrow[][];
  /** For each state and position, the last walk that stood there. */
  private seenIn = new Int32Array(0);
  private walks = 0;

  constructor(draft: Draft) {
    this.draft = draft;
    this.numbers = new Map(draft.states.map(({ name }, at) => [name, at]));
    this.arrows = draft.states.map(() => []);
    for (const it of draft.transitions) this.arrows[this.numberOf(it.from)]?.push(this.arrowOf(it));
  }

  /** Whether the word is accepted, after an edit. */
  accepts(word: readonly string[], edit: Edit): boolean {
    return this.walk(word, edit).some((step) => this.isAccepting(step, word, edit));
  }

  /** For each state that the word visits, the symbols that come next there. */
  visits(word: readonly string[]): Map<string, Set<string>> {
    const visits = new Map<string, Set<string>>();
    for (const { state, read } of this.walk(word, {})) {
      const symbols = visits.get(this.nameOf(state)) ?? new Set();
      visits.set(this.nameOf(state), symbols);
      if (read < word.length) symbols.add(word[read] as string);
    }
    return visits;
  }

  /** A path that accepts the word, or else one that reads the most of it. */
  path(word: readonly string[]): Path {
    const steps = this.walk(word, {});
    const last =
      steps.find((step) => this.isAccepting(step, word, {})) ??
      steps.reduce((best, step) => (step.read > best.read ? step : best));
    const way: Step[] = [];
    for (let step: Step | undefined = last; step; step = step.before) way.push(step);
    way.reverse();
    const states = way.map(({ state }) => this.nameOf(state));
    return { states, transitions: way.flatMap(({ via }) => via ?? []), read: last.read };
  }

  /** Breadth first, and never twice in one state at one position. */
  private walk(word: readonly string[], { start, remove, add }: Edit): Step[] {
    const size = this.arrows.length;
    if (this.seenIn.length < size * (word.length + 1))
      this.seenIn = new Int32Array(2 * size * (word.length + 1));
    const { seenIn } = this;
    const walk = ++this.walks;
    const edited = this.numberOf((remove ?? add)?.from);
    const steps: Step[] = [{ state: this.numberOf(start ?? this.draft.starts[0]), read: 0 }];
    let own: Arrow[] | undefined;
    for (const step of steps) {
      let arrows = this.arrows[step.state] ?? [];
      if (step.state === edited) {
        own ??= [
          ...arrows.filter(({ transition }) => !isSameTransition(transition, remove)),
          ...(add ? [this.arrowOf(add)] : []),
        ];
        arrows = own;
      }
      this.work += 1 + arrows.length;
      for (const { transition, to, reads } of arrows) {
        let read = step.read;
        while (read < word.length && word[read] === reads[read - step.read]) read++;
        if (read - step.read < reads.length || seenIn[read * size + to] === walk) continue;
        seenIn[read * size + to] = walk;
        steps.push({ state: to, read, via: transition, before: step });
      }
    }
    return steps;
  }

  private isAccepting({ state, read }: Step, word: readonly string[], { toggle }: Edit): boolean {
    const { name, accepting = false } = this.draft.states[state] ?? {};
    return read === word.length && accepting !== (toggle !== undefined && name === toggle);
  }

  private arrowOf(transition: Transition): Arrow {
    const { symbol, to } = transition;
    const reads = this.draft.wordLabels || symbol === '' ? [...symbol] : [symbol];
    return { transition, to: this.numberOf(to), reads };
  }

  private numberOf(name: string | undefined): number {
    return name === undefined ? -1 : (this.numbers.get(name) ?? -1);
  }

  private nameOf(state: number): string {
    return this.draft.states[state]?.name ?? '';
  }
}
