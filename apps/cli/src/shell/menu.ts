/** The menu that bare `fliperama` opens on a terminal. */
import { intro, isCancel, outro, select } from '@clack/prompts';
import type { Game } from './command.ts';
import type { Context } from './context.ts';
import { interrupt, onExit } from './exit.ts';
import { reportFailure } from './failure.ts';
import { words } from './words.ts';

const LOGO = [
  '┏━╸╻  ╻┏━┓┏━╸┏━┓┏━┓┏┳┓┏━┓',
  '┣╸ ┃  ┃┣━┛┣╸ ┣┳┛┣━┫┃┃┃┣━┫',
  '╹  ┗━╸╹╹  ┗━╸╹┗╸╹ ╹╹ ╹╹ ╹',
];
const SHOW_CURSOR = '\x1b[?25h';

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
  onExit(() => process.stdout.write(SHOW_CURSOR));
  context.print(colors.yellow(['', ...LOGO].join('\n  ')));
  for (;;) {
    context.print();
    intro(say.about);
    const args = await select<readonly string[]>({
      message: say.menu,
      showInstructions: false, // They are in English only.
      options: [...options, { value: [], label: say.quit }],
    });
    if (isCancel(args)) interrupt();
    outro(args.length > 0 ? colors.dim(`fliperama ${args.join(' ')}`) : say.bye);
    if (args.length === 0) return;
    await run(args).catch((error: unknown) => reportFailure(context, error));
    process.exitCode = 0;
  }
}
