/** The `automaton` commands. */
import { pictureFormats, readableFormats } from '@fliperama/automata/formats';
import { inEveryLang } from '@fliperama/common';
import { Option, type Command } from 'commander';
import { addCommand, forceOption, load, type Game, type Run } from '../shell/command.ts';
import type { ReadFlags } from './load.ts';
import { help } from './words/index.ts';

const formats = [...readableFormats, ...pictureFormats];
const readable = readableFormats.map(({ title }) => title);
const writable = formats.map(({ title }) => title);

const summaries = inEveryLang((lang) => {
  const say = help[lang];
  return { ...say, automaton: say.automaton(readable), convert: say.convert(writable) };
});

type Name = 'automaton' | 'check' | 'run' | 'minimize' | 'compare' | 'convert';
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
        .addOption(forceOption(lang));

    reader('check <file>', () => import('./check.ts'));
    reader('run <file> <word...>', () => import('./run.ts'), 'run even.jff 0110 111 ""');
    writer(
      'minimize <file>',
      () => import('./minimize.ts'),
      'minimize even.jff --out smallest.jff',
    ).alias('minimise');
    reader('compare <first> <second>', () => import('./compare.ts'), 'compare mine.jff answer.jff');
    writer('convert <file>', () => import('./convert.ts'));
    offer?.addCommands(group, context);
  },
};
