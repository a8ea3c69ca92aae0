/** The `assignment` commands. */
import { inEveryLang } from '@fliperama/common';
import { Option, type Command } from 'commander';
import {
  addCommand,
  forceOption,
  load,
  numberOption,
  type Game,
  type Run,
} from '../shell/command.ts';
import type { HostFlags } from './host.ts';
import { help } from './words/index.ts';

type Name = 'assignment' | 'new' | 'check' | 'handout' | 'grade';

/** Makes a student's file for the examples. */
const ANSWER = 'automaton convert "re:(a+b)*abb" --out ana_q1.jff';

/** What assignments add to the command. */
export const assignment: Game = {
  order: 4,
  menu: [
    {
      label: inEveryLang((each) => help[each].label),
      hint: inEveryLang((each) => help[each].hint),
      args: ['assignment', 'help'],
    },
  ],
  addCommands(program, context, games) {
    const { lang } = context;
    const say = help[lang];
    const offer = games.find((game) => game.assignments)?.assignments;
    const names = offer?.names ?? [];
    const add = (parent: Command, usage: string, ...examples: string[]): Command =>
      addCommand(parent, lang, {
        usage,
        summary: inEveryLang((each) => help[each][usage.split(' ')[0] as Name]),
        examples: examples.map((line) => (line === ANSWER ? line : `assignment ${line}`)),
      });
    const hosted = <Flags extends HostFlags>(
      work: () => Promise<{ run: Run<Flags> }>,
    ): ReturnType<typeof load> =>
      load<Flags>(context, async () => {
        const host = await offer?.load();
        const { run } = await work();
        return { run: (_, flags, args) => run(context, { ...flags, host }, args) };
      });
    const builtIn = (line: (name: string) => string): string[] => names.slice(0, 1).map(line);
    const group = add(
      program,
      'assignment',
      'new list.yaml',
      'grade list.yaml class.zip --csv marks.csv',
    );

    const create = add(
      group,
      'new <file>',
      'new list.yaml',
      ...builtIn((name) => `new mine.yaml --from ${name}`),
    )
      .addOption(forceOption(lang))
      .action(hosted(() => import('./new.ts')));
    if (offer) create.addOption(new Option('--from <name>', say.from).choices(names));

    add(
      group,
      'check',
      'new list.yaml',
      'check list.yaml',
      ...builtIn((name) => `check ${name}`),
      'check list.yaml ana_q1.jff ana_q2.jff',
    )
      .argument('<assignment>', say.assignmentFile(names))
      .argument('[files...]', say.ownFiles)
      .action(hosted(() => import('./check.ts')));

    add(group, 'handout', 'new list.yaml', 'handout list.yaml --out list.html')
      .argument('<assignment>', say.assignmentFile(names))
      .requiredOption('--out <file>', say.handoutFile)
      .addOption(forceOption(lang))
      .action(hosted(() => import('./handout.ts')));

    add(
      group,
      'grade',
      'new list.yaml',
      ANSWER,
      'grade list.yaml ana_q1.jff',
      'grade list.yaml class.zip --csv marks.csv --feedback feedback.zip',
      'grade list.yaml class.zip --gradebook worksheet.csv --out filled.csv',
      'grade list.yaml submissions.zip --gradebook export.csv --column "List 1" --out filled.csv',
    )
      .argument('<assignment>', say.assignmentFile(names))
      .argument('<paths...>', say.paths)
      .option('--csv <file>', say.csv)
      .option('--gradebook <file>', say.gradebook)
      .option('--out <file>', say.out)
      .option('--column <name>', say.column)
      .option('--feedback <path>', say.feedback)
      .addOption(forceOption(lang))
      .addOption(numberOption('--workers <n>', say.workers, { min: 1, max: 64, lang }))
      .action(hosted(() => import('./grade.ts')));
  },
};
