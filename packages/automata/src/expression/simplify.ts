/** Builds expressions, and simplifies each by the laws that a lecturer would use. */
import { checkWork } from '../automaton/limits.ts';
import { checkExpressionSize, writeSymbol } from './expression.ts';

/** An expression with its text, by which two are known to be the same. */
export interface Term {
  readonly type: 'atom' | 'union' | 'concatenation' | 'star';
  readonly parts: readonly Term[];
  readonly text: string;
  /** Whether it holds the empty word. */
  readonly nullable: boolean;
  readonly depth: number;
}

/** The empty word. */
export const EMPTY_WORD: Term = { type: 'atom', parts: [], text: 'ε', nullable: true, depth: 1 };

/** One symbol. */
export function symbolTerm(symbol: string): Term {
  return { ...EMPTY_WORD, text: writeSymbol(symbol), nullable: false };
}

const choicesOf = (term: Term): readonly Term[] => (term.type === 'union' ? term.parts : [term]);

function factorsOf(term: Term): readonly Term[] {
  if (term === EMPTY_WORD) return [];
  return term.type === 'concatenation' ? term.parts : [term];
}

/** Whether `star` is plainly a star that holds every word of `term`. */
function covers(star: Term, term: Term): boolean {
  if (star.type !== 'star') return false;
  const inner = star.parts[0] as Term;
  const holds = ({ text }: Term): boolean =>
    text === EMPTY_WORD.text ||
    text === star.text ||
    choicesOf(inner).some((it) => it.text === text);
  return choicesOf(term.type === 'star' ? (term.parts[0] as Term) : term).every(holds);
}

/** The `r*` in `rr*` or `r*r`. */
function starInPlus(term: Term): Term | undefined {
  if (term.type !== 'concatenation') return undefined;
  return [term.parts[0], term.parts.at(-1)].find((star) => {
    if (star?.type !== 'star') return false;
    const once = star.text.slice(0, -1);
    const bare = star.parts[0]?.type === 'concatenation' ? once.slice(1, -1) : once;
    return term.text === bare + star.text || term.text === star.text + bare;
  });
}

/** What making a term costs, and each of its parts, in steps of the subset construction. */
const TERM_COST = 40;
const PART_COST = 4;
const CHARACTERS_PER_STEP = 16;

/** The operators of one construction, which is refused once they have worked too long. */
export class Simplifier {
  private work = 0;

  /** εr = r, and r*r* = (ε+r)r* = r*. */
  concatenation(terms: readonly Term[]): Term {
    const parts: Term[] = [];
    for (const term of terms) {
      for (const next of factorsOf(term)) {
        const last = parts.at(-1);
        if (last && next.nullable && covers(last, next)) continue;
        if (last?.nullable && covers(next, last)) parts.pop();
        parts.push(next);
      }
    }
    return this.make('concatenation', parts);
  }

  /** r+r = r, r+r* = ε+rr* = r*, and rs+rt = r(s+t). */
  union(one: Term, other: Term): Term {
    const choices = [...choicesOf(one)];
    for (const choice of choicesOf(other)) this.addChoice(choices, choice);
    return this.choice(choices);
  }

  /** The union of terms that share nothing, but for ε and repeats. */
  choice(terms: readonly Term[]): Term {
    if (terms.length === 1) return terms[0] as Term;
    const hasLambda = terms.includes(EMPTY_WORD);
    const others = terms
      .filter((term) => term !== EMPTY_WORD)
      .map((term) => (hasLambda && starInPlus(term)) || term);
    const parts = [...new Map(others.map((term) => [term.text, term])).values()];
    const needed = hasLambda && !parts.some(({ nullable }) => nullable);
    return this.make('union', needed ? [EMPTY_WORD, ...parts] : parts);
  }

  /** ε* = ε, (ε+r)* = (r*)* = (rr*)* = r*, and (r*s*)* = (r*+s)* = (r+s)*. */
  star(term: Term): Term {
    const bare = (it: Term): Term[] => {
      if (it.type === 'union' || it.nullable) return it.parts.flatMap(bare);
      const star = starInPlus(it);
      return star ? bare(star) : [it];
    };
    const inner = this.choice(bare(term));
    return inner === EMPTY_WORD ? EMPTY_WORD : this.make('star', [inner]);
  }

  private addChoice(choices: Term[], added: Term): void {
    for (const [at, known] of choices.entries()) {
      this.spend(PART_COST * (1 + known.parts.length + added.parts.length));
      if (known.text === added.text || covers(known, added)) return;
      const merged = covers(added, known) ? added : this.factorOut(known, added);
      if (!merged) continue;
      choices[at] = merged;
      return;
    }
    choices.push(added);
  }

  /** Their union with what both begin and end with written once, if that reads no worse. */
  private factorOut(one: Term, other: Term): Term | undefined {
    const a = factorsOf(one);
    const b = factorsOf(other);
    const most = Math.min(a.length, b.length);
    let head = 0;
    while (head < most && a[head]?.text === b[head]?.text) head++;
    let tail = 0;
    while (head + tail < most && a.at(-1 - tail)?.text === b.at(-1 - tail)?.text) tail++;
    if (head + tail === 0) return undefined;
    const middleOf = (all: readonly Term[]): Term =>
      this.make('concatenation', all.slice(head, all.length - tail));
    const middle = this.union(middleOf(a), middleOf(b));
    const merged = this.concatenation([...a.slice(0, head), middle, ...a.slice(a.length - tail)]);
    return merged.text.length <= one.text.length + other.text.length + 2 ? merged : undefined;
  }

  private make(type: Exclude<Term['type'], 'atom'>, parts: readonly Term[]): Term {
    if (type !== 'star' && parts.length <= 1) return parts[0] ?? EMPTY_WORD;
    const texts = parts.map((part) => {
      const loose = part.type === 'union' || (type === 'star' && part.type !== 'atom');
      return loose && type !== 'union' ? `(${part.text})` : part.text;
    });
    const text = type === 'star' ? `${texts[0]}*` : texts.join(type === 'union' ? '+' : '');
    const depth = 1 + parts.reduce((deepest, part) => Math.max(deepest, part.depth), 0);
    checkExpressionSize(text.length, depth);
    this.spend(TERM_COST + PART_COST * parts.length + text.length / CHARACTERS_PER_STEP);
    const nullable =
      type === 'star' || parts[type === 'union' ? 'some' : 'every']((part) => part.nullable);
    return { type, parts, text, nullable, depth };
  }

  private spend(steps: number): void {
    checkWork((this.work += steps));
  }
}
