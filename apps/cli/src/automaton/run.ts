/** `automaton run`: the verdict and the path of each word. */
import { run as follow, splitWord } from '@fliperama/automata/analysis';
import type { Run } from '../shell/command.ts';
import { clip, table } from '../shell/layout.ts';
import { automatonOf, loadInput, roleName, type ReadFlags } from './load.ts';
import { describeRun, word as showWord } from './text.ts';

const WORD_WIDTH = 60;

/** A rejected word is a result like any other. */
export const run: Run<ReadFlags> = async (context, flags, [file = '', ...words]) => {
  const input = await loadInput(file, flags);
  const { role } = input;
  // JFLAP runs any labels together, even those that we otherwise keep whole.
  const automaton = {
    ...automatonOf(context, input, flags),
    wordLabels: input.draft.format === 'jff',
  };
  const results = words.map((word) => {
    const symbols = splitWord(automaton, word, role);
    return { word, ...follow(automaton, symbols, role), symbols };
  });
  if (context.json) return context.printJson({ role: roleName(role), results });
  const rows = results.map((result) => [
    clip(showWord([...result.word], true, context.lang), WORD_WIDTH),
    ...describeRun(context, result, role),
  ]);
  for (const line of table(rows, 'lll')) context.print(line);
};
