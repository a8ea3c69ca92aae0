/** `dive daily` and `dive challenge`. */
import { inEveryLang } from '@fliperama/common';
import type { Command } from 'commander';
import { addCommand, dateOption, load } from '../../shell/command.ts';
import type { Context } from '../../shell/context.ts';
import { recordsHelp } from '../words/index.ts';

const EXAMPLE_CHALLENGE =
  'dive.1.q1YqKs1JLVayUkrOSSwuzkxW0lEqyEmsTC0CikUrOeYlKsXqKCVmFilZmeooFaempihZmeso5eaXgTUZGBoAERgq1QIA';

/** Adds the two subcommands to `dive`. */
export function addRecordCommands(dive: Command, context: Context): void {
  const { lang } = context;
  addCommand(dive, lang, {
    usage: 'daily',
    summary: inEveryLang((each) => recordsHelp[each].daily),
    examples: ['dive daily', 'dive daily --date 2026-12-24'],
  })
    .addOption(dateOption(lang))
    .action(load(context, () => import('./daily.ts')));

  addCommand(dive, lang, {
    usage: 'challenge <link|file>',
    summary: inEveryLang((each) => recordsHelp[each].challenge),
    examples: [`dive challenge ${EXAMPLE_CHALLENGE}`],
  })
    .option('--watch', recordsHelp[lang].watch)
    .action(load(context, () => import('./challenge.ts')));
}
