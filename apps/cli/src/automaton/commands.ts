/** The `automaton` commands. */
import { pictureFormats, readableFormats, textFormats } from '@fliperama/automata/formats';
import { operations } from '@fliperama/automata/languages';
import { inEveryLang } from '@fliperama/common';
import { Argument, Option, type Command } from 'commander';
import {
  addCommand,
  forceOption,
  load,
  numberOption,
  type Game,
  type Run,
} from '../shell/command.ts';
import type { ReadFlags } from './flags.ts';
import { help } from './words/index.ts';

const formats = [...readableFormats, ...textFormats, ...pictureFormats];
const readable = readableFormats.map(({ title }) => title);
const writable = formats.map(({ name }) => name);
/** The most words, and the greatest length, that a description goes to. */
const MAX_DESCRIBED = 1000;

const summaries = inEveryLang((lang) => {
  const say = help[lang];
  return { ...say, convert: say.convert(writable) };
});

type Name =
  | 'automaton'
  | 'check'
  | 'run'
  | 'compare'
  | 'determinize'
  | 'minimize'
  | 'combine'
  | 'describe'
  | 'convert';
type Work = () => Promise<{ run: Run<ReadFlags> }>;

/** What the automata add to the command. */
export const automaton: Game = {
  order: 3,
  menu: [],
  addCommands(program, context, games) {
    const { lang } = context;
    const say = help[lang];
    const offer = games.find((game) => game.automata)?.automata;
    const add = (parent: Command, usage: string, own: readonly string[] = []): Command => {
      const name = usage.split(' ')[0] as Name;
      const summary = inEveryLang((each) => summaries[each][name]);
      const examples = [...(offer?.examples[name] ?? []), ...own].map((it) => `automaton ${it}`);
      return addCommand(parent, lang, { usage, summary, examples });
    };
    const group = add(program, 'automaton');
    const reader = (usage: string, work: Work, ...examples: string[]): Command =>
      add(group, usage, examples)
        .addHelpText('after', `\n${say.files(readable, offer?.help[lang].names)}`)
        .addOption(
          new Option('--as <role>', offer?.help[lang].as ?? say.as).choices(
            offer ? ['acceptor', offer.name] : ['acceptor'],
          ),
        )
        .option('--symbols <pairs>', say.symbols, (pairs, earlier?: string) =>
          earlier === undefined ? pairs : `${earlier},${pairs}`,
        )
        .option('--alphabet <symbols>', say.alphabet)
        .action(
          load<ReadFlags>(context, async () => {
            const host = await offer?.load();
            const { run } = await work();
            return { run: (_, flags, args) => run(context, { ...flags, host }, args) };
          }),
        );
    const writer = (usage: string, work: Work, ...examples: string[]): Command =>
      reader(usage, work, ...examples)
        .option('--out <file>', say.out(formats.map(({ name }) => `.${name}`)))
        .addOption(
          new Option('--format <format>', say.format).choices(formats.map(({ name }) => name)),
        )
        .option('--steps', usage.startsWith('convert') ? say.regexSteps : say.steps)
        .addOption(forceOption(lang));
    const amount = (flags: string, about: string, min: number): Option =>
      numberOption(flags, about, { min, max: MAX_DESCRIBED, lang });

    reader('check <file>', () => import('./check.ts'), 'check guess.jff --allow nfa').addOption(
      new Option('--allow <kind>', say.allow).choices(['nfa']),
    );
    reader(
      'run <file> [word...]',
      () => import('./run.ts'),
      'run "re:(a+b)*abb" babb ab ""',
      'run even.jff --words tests.txt',
    ).option('--words <file>', say.words);
    reader(
      'compare <first> <second>',
      () => import('./compare.ts'),
      'compare "re:(ab)*a" "re:a(ba)*"',
      'compare mine.jff answer.jff',
    );
    writer(
      'determinize <file>',
      () => import('./determinize.ts'),
      'determinize "re:(a+b)*ab" --steps',
    ).alias('determinise');
    writer(
      'minimize <file>',
      () => import('./minimize.ts'),
      'minimize even.jff --out smallest.jff',
    ).alias('minimise');
    writer(
      'combine',
      () => import('./combine.ts'),
      'combine intersection "re:(a+b)*a" "re:b(a+b)*" --format regex',
      'combine complement "re:a*" --alphabet ab --format table',
    )
      .addArgument(new Argument('<operation>', say.operation).choices(Object.keys(operations)))
      .arguments('<first> [second]');
    reader('describe <file>', () => import('./describe.ts'), 'describe "re:(a+b)*abb"')
      .addOption(amount('--first <n>', say.first, 1))
      .addOption(amount('--length <n>', say.length, 0));
    writer(
      'convert <file>',
      () => import('./convert.ts'),
      'convert even.jff --format regex --steps',
    );
    offer?.addCommands(group, context);
  },
};
