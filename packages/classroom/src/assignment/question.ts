/** Reads one question of an assignment. */
import { parseSymbols, parseWordList } from '@fliperama/automata/formats';
import { acceptsWord, writeWord, type DfaLanguage } from '@fliperama/automata/languages';
import { FliperamaError } from '@fliperama/common';
import { assignmentProblem as problem } from '../problems.ts';
import { answerKinds, type Question, type Terms, type TestWord } from './assignment.ts';
import type { Field } from './fields.ts';
import { checkLimits, draftNamed, fileNamed, keyOf, reading, type ParseOptions } from './key.ts';
import { readTargets } from './targets.ts';

const KEYS = ['id', 'aliases', 'task', 'points', 'answer', 'key', 'maxStates', 'start', 'practice'];
const LANGUAGE_KEYS = ['alphabet', 'accept', 'reject', 'words', 'examples'];
/** It has to survive as the end of a file's name. */
const ID = /^[\p{L}\p{N}]([\p{L}\p{N} ._-]{0,38}[\p{L}\p{N}])?$/u;

type Fields = ReadonlyMap<string, Field>;

/** A word as the file has it. An example may leave its verdict to the key. */
interface Listed {
  readonly text: string;
  readonly accepted?: boolean;
  readonly field: Field;
}

/** The question, as far as it can be read. Its mistakes are noted in its fields. */
export function readQuestion(
  entry: Field,
  terms: Terms,
  options: ParseOptions,
): Question | undefined {
  const { judge } = options;
  const measures = Object.keys(judge?.measures ?? {});
  const controllerKeys = judge ? ['symbols', ...measures] : [];
  const fields = entry.map([...KEYS, ...LANGUAGE_KEYS, ...controllerKeys]);
  if (!fields) return undefined;
  const kinds: string[] = [...answerKinds, ...(judge ? [judge.dialect.name] : [])];
  const answer = fields.get('answer')?.choice(kinds) ?? 'any';
  const controller = answer === judge?.dialect.name;
  const misplaced = controller ? LANGUAGE_KEYS : controllerKeys;
  for (const name of answer === 'regex' ? [...misplaced, 'maxStates'] : misplaced) {
    fields.get(name)?.report(problem('misplaced-key', { name, answer }));
  }
  const marksBy = ['key', 'accept', 'reject', 'words', ...measures];
  if (!fields.has('id')) entry.report(problem('missing-key', 'id'));

  const kind = { controller, symbols: reading(fields.get('symbols'), parseSymbols) };
  const declared = controller ? undefined : readAlphabet(fields.get('alphabet'));
  const { drawn, key } =
    reading(fields.get('key'), (text) => {
      const drawn = draftNamed(text, kind, terms, options);
      return { drawn, key: keyOf(drawn, declared, controller ? judge : undefined) };
    }) ?? {};
  const { alphabet, words, examples } = controller
    ? { alphabet: key?.alphabet ?? [], words: [], examples: [] }
    : readWords(fields, declared, key, options);
  const maxStates = fields.get('maxStates')?.number(1, 50_000, true);
  const question: Question = {
    id: readId(fields.get('id')),
    aliases: fields.get('aliases')?.list().map(readId) ?? [],
    task: fields.get('task')?.text()?.trim() ?? '',
    points: fields.get('points')?.number(0, 10_000) ?? 1,
    answer,
    ...kind,
    alphabet,
    key,
    words,
    examples,
    practice: fields.get('practice')?.choice(['true', 'false']) === 'true',
    maxStates,
    targets: controller && judge ? readTargets(fields, maxStates, terms, judge) : {},
    start: reading(fields.get('start'), (text) => draftNamed(text, kind, terms, options)),
  };
  const listsOnly = marksBy.every(
    (name) => name === 'accept' || name === 'reject' || !fields.has(name),
  );
  if (listsOnly && words.length === 0 && !options.handout) entry.report(problem('nothing-to-mark'));
  checkLimits(question, drawn, fields, terms, judge);
  return question;
}

function readId(field: Field | undefined): string {
  const id = field?.text();
  if (id !== undefined && !ID.test(id)) field?.report(problem('bad-id', id));
  return id ?? '';
}

function readAlphabet(field: Field | undefined): string[] | undefined {
  const symbols = field?.list().flatMap((item) => item.text() || []);
  return symbols?.length ? [...new Set(symbols)] : undefined;
}

function listed(fields: Fields | undefined): Listed[] {
  return [true, false].flatMap((accepted) =>
    (fields?.get(accepted ? 'accept' : 'reject')?.list() ?? []).flatMap((field) => {
      const text = field.text();
      return text === undefined ? [] : { text, accepted, field };
    }),
  );
}

function listedInFile(
  field: Field | undefined,
  alphabet: readonly string[],
  options: ParseOptions,
): Listed[] {
  const read = (name: string): Listed[] => {
    const words = parseWordList(fileNamed(name, options), alphabet);
    const bare = words.find(({ expected }) => expected === undefined);
    if (bare || words.length === 0)
      throw new FliperamaError(problem('no-verdict', bare?.word ?? '', { line: bare?.line }));
    return words.map(({ word, expected }) => ({
      text: word,
      accepted: expected,
      field: field as Field,
    }));
  };
  return reading(field, read) ?? [];
}

/** The test words and the examples, which must agree with each other, the key and the alphabet. */
function readWords(
  fields: Fields,
  declared: readonly string[] | undefined,
  key: DfaLanguage | undefined,
  options: ParseOptions,
): Pick<Question, 'alphabet' | 'words' | 'examples'> {
  const known = declared ?? key?.alphabet ?? [];
  const spaced = known.some((symbol) => [...symbol].length > 1);
  const verdicts = new Map<string, boolean>();

  function check({ text, accepted: given, field }: Listed): TestWord {
    const isEmpty = /^[λεϵ]$/.test(text) && !known.includes(text);
    const word = isEmpty ? [] : spaced ? text.split(' ').filter(Boolean) : [...text];
    const written = writeWord(word, known);
    const expected = key ? acceptsWord(key, word) : verdicts.get(written);
    const accepted = given ?? expected;
    const stranger = declared && word.find((symbol) => !declared.includes(symbol));
    if (accepted && stranger) field.report(problem('word-outside-alphabet', { text, stranger }));
    else if (accepted === undefined && !fields.has('key'))
      field.report(problem('no-verdict', text));
    else if (expected === !accepted)
      field.report(problem(key ? 'key-disagrees' : 'word-in-both', { text, accepted: expected }));
    verdicts.set(written, !!accepted);
    return { word, accepted: !!accepted };
  }

  const words = [...listed(fields), ...listedInFile(fields.get('words'), known, options)].map(
    check,
  );
  const shown = fields.get('examples');
  const examples = (
    shown?.isMap
      ? listed(shown.map(['accept', 'reject']))
      : (shown?.list() ?? []).map((field) => ({ text: field.text() ?? '', field }))
  ).map(check);
  const used = [...new Set([...words, ...examples].flatMap(({ word }) => word))].sort();
  return { alphabet: known.length > 0 ? known : used, words, examples };
}
