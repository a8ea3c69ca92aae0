/** Reads lists of test words: one on each line, perhaps with the verdict that it should get. */
import { FliperamaError, MEGABYTE, decodeText, langs, type Source } from '@fliperama/common';
import { isWord } from '../automaton/automaton.ts';
import { Findings } from '../automaton/limits.ts';
import { wordListProblem as problem } from '../problems.ts';
import { wordListWords } from '../words/index.ts';

/** One word of a list. */
export interface ListedWord {
  readonly word: string;
  /** Whether it should be accepted, if the list says. */
  readonly expected?: boolean;
  readonly line: number;
}

/** The size past which a list is refused unread. */
export const MAX_WORD_LIST_BYTES = 5 * MEGABYTE;

const MAX_WORDS = 100_000;
const MAX_TITLE_LINES = 5;
const EMPTY_WORD = /^([λεϵΛ!]|""|'')$/;
/** Spaces, a spreadsheet's separators, and what leads from a word to its verdict. */
const PART = /"(?:[^"]|""){0,10000}"(?=$|[\s,;])|(?:(?![-=]>)[^\s,;|:→])+|[-=]>/g;
const SIGNS = { true: ['1', '+', '✓', '✔', 'a'], false: ['0', '-', '✗', '✘', 'r'] };

interface Part {
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

/** A part as a verdict or a heading: in any case, perhaps in quotes or before a full stop. */
const keywordOf = (part?: Part): string => part?.text.toLowerCase().replace(/^"|"$|\.$/g, '') ?? '';

const says = (key: 'accept' | 'reject' | 'yes' | 'no' | 'headings', part?: Part): boolean =>
  langs.some((lang) => wordListWords[lang][key].includes(keywordOf(part)));

/** A verdict that nobody would test as a word, so that it may stand first or alone. */
function plainVerdict(part?: Part): boolean | undefined {
  return says('accept', part) || (says('reject', part) ? false : undefined);
}

function anyVerdict(part?: Part): boolean | undefined {
  const sign = keywordOf(part);
  if (says('yes', part) || SIGNS.true.includes(sign)) return true;
  return says('no', part) || SIGNS.false.includes(sign) ? false : plainVerdict(part);
}

/**
 * Reads a list. A verdict follows its word, leads it, or heads the lines below as `accept:`.
 * The empty word is `ε`, `λ` or `""`. The machine's `alphabet` settles what could be either: a
 * symbol or a separator, the end of a word or a verdict.
 */
export function parseWordList(source: Source, alphabet: readonly string[] = []): ListedWord[] {
  const symbols = new Set(alphabet);
  const characters = new Set(alphabet.flatMap((symbol) => [...symbol]));
  const spaced = characters.has(' ') || alphabet.some(isWord);
  let findings = new Findings();
  const words: ListedWord[] = [];
  let section: boolean | undefined;
  let line = 0;

  function add(written: string, expected = section): void {
    const empty = EMPTY_WORD.test(written) && !characters.has(written);
    const word = empty ? '' : (/^"(.*)"$/s.exec(written)?.[1]?.replaceAll('""', '"') ?? written);
    if (words.push({ word, ...(expected !== undefined && { expected }), line }) > MAX_WORDS)
      throw new FliperamaError(problem('too-many-words', MAX_WORDS, { line }));
  }

  function read(text: string): void {
    const parts = partsOf(text, characters);
    const [first] = parts;
    const last = parts.at(-1);
    if (!first || !last || (/^(#|\/\/)/.test(first.text) && !characters.has(first.text[0] ?? '')))
      return;
    if (/^```|^sep=.$|^[-:|\s]*---[-:|\s]*$/.test(text) && !characters.has('-')) return;
    const headings = parts.length > 1 && parts.every((part) => says('headings', part));
    const atTop = words.length === 0 && parts.length > 1 && says('headings', first);
    if (headings || atTop) {
      // What stands above the headings, with no verdict, is a title.
      if (line <= MAX_TITLE_LINES && words.every(({ expected }) => expected === undefined)) {
        words.length = 0;
        findings = new Findings();
      }
      return;
    }
    // Where spaces part the symbols, "ab 1" is a word, and only a tab or the like sets a 1 apart.
    const apart = /[^ ]/.test(text.slice(parts.at(-2)?.end ?? 0, last.start));
    const alone = parts.length === 1 && !apart;
    const symbolic = !apart && symbols.has(last.text) && (spaced || !/\d/.test(last.text));
    const after = symbolic ? undefined : alone ? plainVerdict(last) : anyVerdict(last);
    const leading = /^[-+✓✔✗✘]$/.test(first.text) && !alone ? anyVerdict : plainVerdict;
    const before = symbols.has(first.text) ? undefined : leading(first);
    if (after !== undefined && alone && text.trimEnd().endsWith(':')) {
      section = after;
      return;
    }
    // "a b a" is three words, as JFLAP loads them, and so is "0 1 0".
    const listed = !spaced && parts.length > 2 && symbols.has(last.text);
    const verdict = before ?? (listed ? undefined : after);
    const own =
      verdict === undefined ? parts : before === undefined ? parts.slice(0, -1) : parts.slice(1);
    if (spaced || own.length <= 1) {
      add(text.slice(own[0]?.start ?? 0, own.at(-1)?.end ?? 0), verdict);
      return;
    }
    const stray = own
      .slice(1)
      .find((part) => !EMPTY_WORD.test(part.text) && [...part.text].some((it) => !symbols.has(it)));
    if (stray)
      findings.add(() => problem('unknown-verdict', stray.text, { line, column: stray.start + 1 }));
    else for (const part of own) add(part.text, verdict);
  }

  for (const [, text] of decodeText(source, MAX_WORD_LIST_BYTES).matchAll(/(.*)(?:\r\n?|[^]|$)/g)) {
    line++;
    if (text) read(text);
  }
  const problems = findings.list();
  if (problems.length > 0) throw new FliperamaError(problems);
  return words;
}

/** The pieces of a line. A separator that is one of the machine's characters separates nothing. */
function partsOf(text: string, characters: ReadonlySet<string>): Part[] {
  const own = (character: string): string => (characters.has(character) ? '_' : character);
  const masked = text.replace(/[,;|:→>]/g, own);
  return [...masked.matchAll(PART)]
    .filter(([part]) => !/^[-=]>$/.test(part))
    .map(({ 0: { length }, index: start }) => ({
      text: text.slice(start, start + length),
      start,
      end: start + length,
    }));
}
