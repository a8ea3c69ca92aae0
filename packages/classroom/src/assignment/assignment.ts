/** An assignment, once checked, and the judge that a game hands in for its controllers. */
import type { Automaton, Dialect, Draft } from '@fliperama/automata';
import type { Renaming } from '@fliperama/automata/formats';
import type { DfaLanguage } from '@fliperama/automata/languages';
import type { Lang, Problem } from '@fliperama/common';

/** What a question on a language may ask for. */
export const answerKinds = ['any', 'dfa', 'nfa', 'regex'] as const;

/** A word, by its symbols, and the verdict that it should get. */
export interface TestWord {
  readonly word: readonly string[];
  readonly accepted: boolean;
}

/** A number for some of a judge's measures, by their names. */
export type Results = Readonly<Record<string, number>>;

/** One question. */
export interface Question {
  readonly id: string;
  /** Other endings of a file's name that stand for the id. */
  readonly aliases: readonly string[];
  readonly task: string;
  readonly points: number;
  /** `any`, `dfa`, `nfa`, `regex`, or the name of the judge's dialect. */
  readonly answer: string;
  /** Whether it asks for one of the judge's controllers. */
  readonly controller: boolean;
  /** As declared, or else the symbols of the key or of the words. */
  readonly alphabet: readonly string[];
  /** The smallest machine that is right. */
  readonly key?: DfaLanguage;
  /** In the teacher's order. A word that is listed twice counts twice. */
  readonly words: readonly TestWord[];
  /** The words that students are shown. */
  readonly examples: readonly TestWord[];
  /** Whether a handout may hold the key and the words. */
  readonly practice: boolean;
  readonly maxStates?: number;
  /** What a controller must reach, by the name of the judge's measure. */
  readonly targets: Readonly<Record<string, number>>;
  /** What students begin with. */
  readonly start?: Draft;
  /** What a controller's symbols stand for, in place of a guess. */
  readonly symbols?: Renaming;
}

/** The shares of a question's points that imperfect answers earn. */
export interface Shares {
  /** The most that a wrong answer earns for being close. */
  readonly partial: number;
  /** The least for an answer that one edit would mend. */
  readonly oneEdit: number;
  readonly wrongKind: number;
  readonly tooManyStates: number;
}

/** The shares, unless an assignment sets its own. */
export const defaultShares: Shares = {
  partial: 0.6,
  oneEdit: 0.7,
  wrongKind: 0.5,
  tooManyStates: 0.5,
};

/** The games in which a controller is measured. */
export interface Trials {
  readonly games: number;
  readonly seed: number;
}

/** How all questions are marked. */
export interface Terms extends Trials {
  readonly shares: Shares;
  /** Whether JFLAP's labels `a,b` and `λ` are read as JFLAP runs them, or as a list and an empty move. */
  readonly labels: 'jflap' | 'lenient';
}

/** A checked assignment. It is plain data, so it can go to a worker. */
export interface Assignment extends Terms {
  readonly title: string;
  readonly questions: readonly Question[];
}

/** Something that a judge can measure of a controller, and that a question can set a target for. */
export interface Measure {
  readonly better: 'higher' | 'lower';
  /** Targets lie between 0 and this. */
  readonly max: number;
  readonly whole: boolean;
  measure(controller: Automaton, trials: Trials): number;
  /** Tells a student that they missed the target. */
  missed(value: number, target: number): Problem;
  /** A target as a phrase, for a question's terms. */
  describe?(target: number, lang: Lang): string;
}

/** A game's part in marking its controllers. */
export interface Judge {
  /** Its name is what a question writes after `answer`. */
  readonly dialect: Dialect;
  /** By the key under which a question gives its target. */
  readonly measures: Readonly<Record<string, Measure>>;
  /** The built-in controller of this name, which may serve as a key or a start. */
  named(name: string): Automaton | undefined;
  /** What the symbols that the dialect does not know were probably meant to be. */
  guessSymbols(draft: Draft): Renaming;
  /**
   * The results of the controllers that set par for at most so many states, less any that do not hold
   * in these trials. Marks depend on them, so they must never change.
   */
  par?(states: number, trials: Trials): readonly Results[];
}

/** Points without the noise of binary fractions. */
export const roundPoints = (points: number): number => Math.round(points * 10_000) / 10_000;

/** What a perfect student earns. */
export function totalPoints({ questions }: Pick<Assignment, 'questions'>): number {
  return roundPoints(questions.reduce((sum, { points }) => sum + points, 0));
}

/** Whether a measured value is as good as its target. */
export function meets({ better }: Measure, value: number, target: number): boolean {
  return better === 'higher' ? value >= target : value <= target;
}
