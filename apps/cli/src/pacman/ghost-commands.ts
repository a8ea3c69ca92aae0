/** What ghosts add to the command line: the `--symbols` option, and their part of `automaton`. */
import { inEveryLang, type Lang } from '@fliperama/common';
import { Option } from 'commander';
import { addCommand, load, type Game } from '../shell/command.ts';
import { automatonHelp as help } from './words/index.ts';

/** The `--symbols` option, for any command that reads a ghost. Repeats add up. */
export function symbolsOption(lang: Lang): Option {
  return new Option('--symbols <pairs>', help[lang].symbols).argParser((pairs, earlier?: string) =>
    earlier === undefined ? pairs : `${earlier},${pairs}`,
  );
}

/** The exercises' line in the menu, and the ghosts' offers to `automaton` and `assignment`. */
export const ghosts: Game = {
  order: 3,
  menu: [
    {
      label: inEveryLang((each) => help[each].label),
      hint: inEveryLang((each) => help[each].hint),
      args: ['automaton', 'exercises'],
    },
  ],
  addCommands: () => undefined,
  automata: {
    name: 'ghost',
    help,
    examples: {
      automaton: ['check red', 'exercises'],
      check: ['check red', 'check mine.jff --as ghost --symbols 1=right,2=left'],
      run: ['run red "chase up left"'],
      minimize: ['minimize red'],
      compare: ['compare red orange'],
      convert: ['convert starter --out mine.jff', 'convert red --out red.svg'],
    },
    addCommands(group, context) {
      addCommand(group, context.lang, {
        usage: 'exercises',
        summary: inEveryLang((each) => help[each].exercises),
        examples: ['automaton exercises'],
      }).action(load(context, () => import('./exercises.ts')));
    },
    load: async () => (await import('./ghost-files.ts')).ghostHost,
  },
  assignments: {
    names: ['course', 'exercises'],
    async load() {
      const { assignmentNames, builtInAssignment, exampleQuestion, ghostJudge } =
        await import('@fliperama/pacman-dfa/assignments');
      return {
        judge: ghostJudge,
        worker: 'ghost-marking',
        builtIn: (lang) =>
          new Map(assignmentNames.map((name) => [name, builtInAssignment(name, lang)])),
        exampleQuestion,
      };
    },
  },
};
