/** The `records` command. */
import { inEveryLang } from '@fliperama/common';
import { addCommand, type Game } from '../shell/command.ts';
import { words } from './words/index.ts';

/** What the records add to the command. */
export const records: Game = {
  menu: [
    {
      label: inEveryLang((lang) => words[lang].label),
      hint: inEveryLang((lang) => words[lang].hint),
      args: ['records'],
    },
  ],
  addCommands(program, context, games) {
    addCommand(program, context.lang, {
      usage: 'records',
      summary: inEveryLang((lang) => words[lang].summary),
      examples: ['records'],
    }).action(async () => (await import('./list.ts')).listRecords(context, games));
  },
};
