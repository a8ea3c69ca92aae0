/** The menu that bare `fliperama` opens on a terminal. */
import { intro, outro } from '@clack/prompts';
import { choose } from './choose.ts';
import type { Game } from './command.ts';
import type { Context } from './context.ts';
import { reportFailure } from './failure.ts';
import { words } from './words/index.ts';

const LOGO = [
  '┏━╸╻  ╻┏━┓┏━╸┏━┓┏━┓┏┳┓┏━┓',
  '┣╸ ┃  ┃┣━┛┣╸ ┣┳┛┣━┫┃┃┃┣━┫',
  '╹  ┗━╸╹╹  ┗━╸╹┗╸╹ ╹╹ ╹╹ ╹',
];

/** Offers the games, and comes back after each one until the player quits. */
export async function showMenu(
  games: readonly Game[],
  context: Context,
  run: (args: readonly string[]) => Promise<void>,
): Promise<void> {
  const { lang, colors } = context;
  const say = words[lang];
  const options = games
    .flatMap((game) => game.menu)
    .map(({ label, hint, args }) => ({ value: args, label: label[lang], hint: hint[lang] }));
  context.print(colors.yellow(['', ...LOGO].join('\n  ')));
  for (;;) {
    context.print();
    intro(say.about);
    const args = await choose<readonly string[]>({
      message: say.menu,
      options: [...options, { value: [], label: say.quit }],
    });
    outro(args?.length ? colors.dim(`fliperama ${args.join(' ')}`) : say.bye);
    if (!args?.length) return;
    await run(args).catch((error: unknown) => reportFailure(context, error));
    process.exitCode = 0;
  }
}
