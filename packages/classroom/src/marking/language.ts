/** Marks an answer that is a language: against words alone, or against a key. */
import type { Draft } from '@fliperama/automata';
import { applyEdit, type Edit } from '@fliperama/automata/editing';
import * as languages from '@fliperama/automata/languages';
import type { DfaLanguage, Language } from '@fliperama/automata/languages';
import { FliperamaError, problemsOf, type Problem } from '@fliperama/common';
import type { Question, Shares, TestWord } from '../assignment/assignment.ts';
import { answerProblem as problem } from '../problems.ts';
import { describeEdit } from './edits.ts';
import { findRepair } from './repair.ts';
import { fingerprint, judgeForm, type Verdict } from './verdict.ts';

/** Smaller machines are wrong in the same way by chance. */
const FEWEST_TELLING_STATES = 3;
const MAX_STARTS_TRIED = 200;

/** The verdict on a draft. It throws if the draft is no language. */
export function markLanguage(draft: Draft, question: Question, shares: Shares): Verdict {
  const { key, words } = question;
  const lacksStart = draft.starts.length === 0 && draft.expression === undefined;
  const mended = key && lacksStart && mendStart(draft, question, key, shares);
  if (mended) return mended;
  const language = languages.makeLanguage(draft);
  if (language.kind === 'moore') throw new FliperamaError(problem('has-outputs'));
  const missed = words.filter((it) => languages.acceptsWord(language, it.word) !== it.accepted);
  const counted = words.length > 0 ? { wordsRight: words.length - missed.length } : {};
  const form = judgeForm(question, draft, language.kind, shares);
  try {
    if (key) return { ...againstKey(draft, language, question, key, form, shares), ...counted };
  } catch (error) {
    return { share: 0, problems: [problem('too-complex'), ...problemsOf(error)], ...counted };
  }

  const [shortest] = missed.toSorted((one, other) => one.word.length - other.word.length);
  if (!shortest) return { ...form, ...counted };
  const count = problem('words-missed', { missed: missed.length, of: words.length });
  return {
    share: (form.share * (words.length - missed.length)) / words.length,
    problems: [wrongWord(shortest, question), count, ...form.problems],
    ...counted,
    counterexample: shortest.word,
    mistake: unlessTooLarge(() => mistakeOf(restrict(language, question.alphabet))),
  };
}

function againstKey(
  draft: Draft,
  language: Language,
  question: Question,
  key: DfaLanguage,
  form: Verdict,
  shares: Shares,
): Verdict {
  const { counterexample, acceptedBy } = languages.compareLanguages(key, language);
  if (!counterexample) return form;
  const wrong = wrongWord({ word: counterexample, accepted: acceptedBy === 'first' }, question);
  const verdict = { share: 0, problems: [wrong, ...form.problems], counterexample };
  if (isUnchanged(language, question))
    return { ...verdict, problems: [problem('unchanged'), wrong] };

  const own = restrict(language, question.alphabet);
  const share = form.share * shares.partial * (unlessTooLarge(() => closeness(key, own)) ?? 0);
  const mistake = unlessTooLarge(() => mistakeOf(own));
  // One bare state is no attempt, though a mark or a loop might make it right.
  const isAttempt = draft.states.length > 1 || share > 0;
  const branching = question.answer !== 'dfa';
  const edit =
    isAttempt && language.kind !== 'regex'
      ? unlessTooLarge(() => findRepair(draft, key, counterexample, branching))
      : undefined;
  if (!edit) return { ...verdict, share, mistake };
  const repaired = afterEdit(draft, edit, question, shares);
  const problems = [wrong, ...repaired.problems];
  return { share: Math.max(share, repaired.share), problems, counterexample, mistake };
}

function afterEdit(draft: Draft, edit: Edit, question: Question, shares: Shares): Verdict {
  const edited = applyEdit(draft, edit);
  const form = judgeForm(question, edited, languages.kindOf(edited), shares);
  return {
    share: form.share * shares.oneEdit,
    problems: [describeEdit(draft, edit), ...form.problems],
  };
}

/** The verdict on a drawing that lacks only its start. */
function mendStart(
  draft: Draft,
  question: Question,
  key: Language,
  shares: Shares,
): Verdict | undefined {
  const isRight = (start: string): boolean | undefined =>
    unlessTooLarge(() => {
      const language = languages.makeLanguage(applyEdit(draft, { start }));
      return languages.compareLanguages(key, language).equivalent;
    });
  const start = draft.states.slice(0, MAX_STARTS_TRIED).find(({ name }) => isRight(name))?.name;
  return start === undefined ? undefined : afterEdit(draft, { start }, question, shares);
}

function wrongWord({ word, accepted }: TestWord, { alphabet }: Question): Problem {
  return problem(accepted ? 'rejects-word' : 'accepts-word', languages.writeWord(word, alphabet));
}

function isUnchanged(language: Language, { start }: Question): boolean | undefined {
  return (
    start &&
    unlessTooLarge(
      () => languages.compareLanguages(languages.makeLanguage(start), language).equivalent,
    )
  );
}

/** What is only a refinement of a mark is left out if it is refused, as past a limit. */
function unlessTooLarge<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof FliperamaError) return undefined;
    throw error;
  }
}

/** The words of a language that are over `alphabet`. A stray symbol must not water a count down. */
function restrict(language: Language, alphabet: readonly string[]): Language {
  if (language.alphabet.join('\n') === alphabet.join('\n')) return language;
  const draft = languages.draftOfLanguage(languages.toMachine(language));
  const transitions = draft.transitions.filter(({ symbol }) =>
    (draft.wordLabels || !symbol ? [...symbol] : [symbol]).every((it) => alphabet.includes(it)),
  );
  return languages.makeLanguage({ ...draft, transitions, alphabet });
}

function mistakeOf(language: Language): string | undefined {
  const { automaton } = languages.minimizeLanguage(language);
  if (automaton.states.length < FEWEST_TELLING_STATES) return undefined;
  return fingerprint(automaton, {}, language.alphabet);
}

/**
 * The share of the key's words that the answer accepts, less the share of other words that it
 * accepts. So accepting all or nothing gives 0. Every length counted weighs the same.
 */
function closeness(key: DfaLanguage, answer: Language): number {
  const longest = Math.min(Math.max(10, 2 * key.automaton.states.length), 200);
  const { alphabet, both, onlyFirst, onlySecond } = languages.countDifferences(
    key,
    answer,
    longest,
  );
  const symbols = BigInt(alphabet.length);
  // A word of length n weighs symbols ** (longest - n).
  const weigh = (counts: readonly bigint[]): bigint =>
    counts.reduce((sum, count) => sum * symbols + count, 0n);
  const inKey = weigh(both) + weigh(onlyFirst);
  const outside = BigInt(longest + 1) * symbols ** BigInt(longest) - inKey;
  const hits = inKey > 0n ? ratio(weigh(both), inKey) : 1;
  return Math.max(0, hits - (outside > 0n ? ratio(weigh(onlySecond), outside) : 0));
}

const ratio = (part: bigint, whole: bigint): number => Number((part * 10n ** 9n) / whole) / 1e9;
