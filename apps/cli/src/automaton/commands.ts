/** The `automaton` commands. */
import type { Lang } from '@fliperama/common';
import { Option, type Command } from 'commander';
import { addCommand, forceOption, load, type Game } from '../shell/command.ts';
import { help } from './help.ts';

/** The formats that can be written, by their file endings. */
export const formats = ['json', 'jff', 'dot', 'svg'] as const;

/** The `--symbols` option, for any command that reads an automaton. Repeats add up. */
export function symbolsOption(lang: Lang): Option {
  return new Option('--symbols <pairs>', help[lang].symbols).argParser((pairs, earlier?: string) =>
    earlier === undefined ? pairs : `${earlier},${pairs}`,
  );
}

/** What the automata add to the command. */
export const automaton: Game = {
  order: 3,
  menu: [
    {
      label: { en: 'Automata exercises', 'pt-BR': 'Exercícios de autômatos' },
      hint: { en: help.en.hint, 'pt-BR': help['pt-BR'].hint },
      args: ['automaton', 'exercises'],
    },
  ],
  addCommands(program, context) {
    const { lang } = context;
    const say = help[lang];
    const add = (parent: Command, usage: string, ...examples: string[]): Command => {
      const name = usage.split(' ')[0] as keyof typeof say;
      const summary = { en: help.en[name], 'pt-BR': help['pt-BR'][name] };
      return addCommand(parent, lang, { usage, summary, examples });
    };
    const group = add(program, 'automaton', 'automaton check red', 'automaton exercises');
    const reader = (usage: string, ...examples: string[]): Command =>
      add(group, usage, ...examples.map((example) => `automaton ${example}`))
        .addHelpText('after', `\n${say.files}`)
        .addOption(new Option('--as <role>', say.as).choices(['acceptor', 'ghost']))
        .addOption(symbolsOption(lang));
    const writer = (usage: string, ...examples: string[]): Command =>
      reader(usage, ...examples)
        .option('--out <file>', say.out)
        .addOption(new Option('--format <format>', say.format).choices(formats))
        .addOption(forceOption(lang));

    reader(
      'check <file>',
      'check red',
      'check mine.jff --as ghost --symbols 1=right,2=left',
    ).action(load(context, () => import('./check.ts')));
    reader('run <file> <word...>', 'run red "chase up left"', 'run even.jff 0110 111 ""').action(
      load(context, () => import('./run.ts')),
    );
    writer('minimize <file>', 'minimize red', 'minimize even.jff --out smallest.jff')
      .alias('minimise')
      .action(load(context, () => import('./minimize.ts')));
    reader('compare <first> <second>', 'compare red orange', 'compare mine.jff answer.jff').action(
      load(context, () => import('./compare.ts')),
    );
    writer('convert <file>', 'convert starter --out mine.jff', 'convert red --out red.svg').action(
      load(context, () => import('./convert.ts')),
    );
    add(group, 'exercises', 'automaton exercises').action(
      load(context, () => import('./exercises.ts')),
    );
  },
};
