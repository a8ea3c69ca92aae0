/** The `dive` commands. */
import { inEveryLang, type Lang } from '@fliperama/common';
import { builtInBots } from '@fliperama/dive-core/bots';
import {
  addCommand,
  forceOption,
  load,
  numberOption,
  seedOption,
  type Game,
} from '../shell/command.ts';
import { wrap } from '../shell/wrap.ts';
import { addAnalysisCommands } from './analysis/commands.ts';
import { addRecordCommands } from './records/commands.ts';
import { playHelp, recordsHelp } from './words/index.ts';

const HELP_WIDTH = 80;
const WEEK_SECONDS = 604_800;

/** What this game adds to the command. */
export const dive: Game = {
  order: 1,
  menu: [
    {
      label: inEveryLang((each) => playHelp[each].title),
      hint: inEveryLang((each) => playHelp[each].hint),
      args: ['dive'],
    },
    {
      label: inEveryLang((each) => recordsHelp[each].title),
      hint: inEveryLang((each) => recordsHelp[each].hint),
      args: ['dive', 'daily'],
    },
  ],
  records: { game: 'dive', load: () => import('./records/describe.ts') },
  addCommands(program, context) {
    const { lang } = context;
    const help = playHelp[lang];
    const summary = inEveryLang((each) => playHelp[each].summary);
    const examples = [
      'dive',
      'dive --players Ana,Bia --air 30',
      'dive --rules board --players Ana,bot:expert --save game.json',
      'dive --resume game.json',
      'dive --seed 7 --json < answers.txt',
    ];
    const command = addCommand(program, lang, { usage: 'dive', summary, examples })
      .option('--players <names>', help.players)
      .option('--rules <name>', help.rules)
      .addOption(numberOption('--air <n>', help.air, { min: 1, max: 60, lang }))
      .addOption(seedOption(lang))
      .option('--assist <level>', help.assist)
      .option('--save <file>', help.save)
      .option('--resume <file>', help.resume)
      .option('--join <link>', help.join)
      .option('--host-on <url>', help.hostOn)
      .option('--name <name>', help.name)
      .option('--watch', help.watch)
      .addOption(numberOption('--clock <seconds>', help.clock, { min: 1, max: WEEK_SECONDS, lang }))
      .addOption(forceOption(lang))
      .addHelpText('after', `\n${help.answers}\n\n${botsHelp(lang)}\n\n${help.online}`)
      .action(load(context, () => import('./play.ts')));
    addRecordCommands(command, context);
    addAnalysisCommands(command, context);
  },
};

/** Names every built-in bot, and says which of them play only the classic rules. */
function botsHelp(lang: Lang): string {
  const help = playHelp[lang];
  const onBoard = builtInBots('board');
  const bots = builtInBots().map((bot) => (onBoard.includes(bot) ? bot : help.classicOnly(bot)));
  return wrap(help.bots(bots.join(', ')), HELP_WIDTH).join('\n');
}
