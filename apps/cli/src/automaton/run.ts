/** `automaton run`: the verdict and the path of each word. */
import { run as follow, splitWord, type Run as Outcome } from '@fliperama/automata/analysis';
import { MAX_WORD_LIST_BYTES, parseWordList, type ListedWord } from '@fliperama/automata/formats';
import { parseWord, runWord, type Language } from '@fliperama/automata/languages';
import { FliperamaError } from '@fliperama/common';
import type { Run } from '../shell/command.ts';
import { interruptibly } from '../shell/exit.ts';
import { UsageError } from '../shell/failure.ts';
import { readInput } from '../shell/input.ts';
import { clip, table } from '../shell/layout.ts';
import { problem, type ReadFlags } from './flags.ts';
import { languageOfInput, loadInput, roleName, type Input } from './load.ts';
import { describeRun, word as showWord } from './text.ts';
import { analysisWords } from './words/index.ts';

const WORD_WIDTH = 60;

/** A rejected word is a result like any other. It exits 1 only if a listed verdict is missed. */
export const run: Run<ReadFlags & { words?: string }> = async (context, flags, args) => {
  const [file = '', ...typed] = args;
  const { lang, colors } = context;
  const say = analysisWords[lang];
  if (typed.length === 0 && flags.words === undefined) throw new UsageError(problem('no-words'));
  const input = await loadInput(file, flags);
  const { role } = input;
  const language = languageOfInput(context, input, flags);
  const listed = flags.words === undefined ? [] : await loadWords(flags.words, language, input);
  const words: Partial<ListedWord>[] = [...typed.map((word) => ({ word })), ...listed];
  const results = await interruptibly(() =>
    words.map(({ word = '', ...rest }) => ({ word, ...tryWord(language, input, word), ...rest })),
  );
  const judged = results.filter(({ expected }) => expected !== undefined);
  const missed = judged.filter(({ accepted, expected }) => accepted !== expected).length;
  if (missed > 0) process.exitCode = 1;
  if (context.json) return context.printJson({ role: roleName(role), results, missed });

  const rows = results.map((result) => {
    const { word, accepted, expected } = result;
    const [verdict, path] = describeRun(context, result, role);
    const wrong = expected === !accepted;
    const mark = wrong ? colors.red('✗') : expected === undefined ? ' ' : colors.green('✓');
    const shown = clip(showWord([...word], true, lang), WORD_WIDTH);
    return [
      judged.length > 0 ? `${mark} ${shown}` : shown,
      wrong ? `${verdict}, ${say.butExpected}` : verdict,
      path,
    ];
  });
  for (const line of table(rows, 'lll')) context.print(line);
  if (judged.length === 0) return;
  const tally = say.verdicts(judged.length - missed, judged.length);
  context.print(`\n${missed > 0 ? colors.red(tally) : colors.green(tally)}`);
};

async function loadWords(file: string, language: Language, { role }: Input): Promise<ListedWord[]> {
  const own = 'automaton' in language ? language.automaton.alphabet : [];
  const labels = language.kind === 'nfa' ? (language.labels ?? []) : own;
  const known = role.controller ? (role.dialect?.symbols.words ?? []) : [];
  return readInput(file, MAX_WORD_LIST_BYTES, (bytes) => {
    const words = parseWordList(bytes, [...language.alphabet, ...labels, ...known]);
    if (words.length === 0) throw new FliperamaError(problem('empty-list'));
    return words;
  });
}

function tryWord(
  language: Language,
  { role, draft }: Input,
  word: string,
): Outcome & { symbols: string[] } {
  if (!('automaton' in language)) {
    const symbols = parseWord(language, word);
    return { ...runWord(language, symbols), symbols };
  }
  // JFLAP runs any labels together, even those that we otherwise keep whole.
  const automaton = { ...language.automaton, wordLabels: draft.format === 'jff' };
  const symbols = role.controller
    ? splitWord(automaton, word, role)
    : parseWord({ ...language, automaton }, word);
  return { ...follow(automaton, symbols, role), symbols };
}
