/** Commander, set up with the games' commands and made to speak the run's language. */
import { defaultLang, findLang, inEveryLang, langs, type Lang } from '@fliperama/common';
import { Command, CommanderError, Help, InvalidArgumentError } from 'commander';
import { examplesText, type Game } from './command.ts';
import type { Context } from './context.ts';
import { UsageError } from './failure.ts';
import { words } from './words/index.ts';

/** What the app hands the shell. Importing it would make the shell depend on every game. */
export interface App {
  readonly games: readonly Game[];
  readonly version: string;
}

/** Parses `args`, and runs the command that they name. Wrong usage is a {@link UsageError}. */
export async function runCommand(
  app: App,
  context: Context,
  args: readonly string[],
): Promise<void> {
  try {
    await createProgram(app, context).parseAsync(args, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode !== 0) throw usageError(error);
  }
}

function usageError(error: CommanderError): UsageError {
  const text =
    error.code === 'commander.help' ? "missing required argument 'command'" : error.message;
  const { [defaultLang]: message, ...translations } = inEveryLang((lang) =>
    translate(text.replace(/^error: /, ''), lang),
  );
  return new UsageError({ code: 'usage', message, translations });
}

function translate(text: string, lang: Lang): string {
  return words[lang].parser.reduce((result, [from, to]) => result.replace(from, to), text);
}

function createProgram({ games, version }: App, context: Context): Command {
  const { lang } = context;
  const say = words[lang];
  const local = (text: string): string => translate(text, lang);
  const program = new Command('fliperama')
    .description(say.about)
    .version(version, '-V, --version', say.version)
    .helpOption('-h, --help', say.help)
    .helpCommand('help [command]', say.help)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({ outputError: () => undefined })
    .configureHelp({
      styleTitle: local,
      styleUsage: local,
      subcommandTerm: (command) => local(new Help().subcommandTerm(command)),
      optionDescription: (option) => local(new Help().optionDescription(option)),
    })
    .addHelpText(
      'after',
      examplesText(
        games.flatMap(({ menu }) => menu[0]?.args.join(' ') ?? []),
        lang,
      ),
    );
  for (const game of games) game.addCommands(program, context, games);
  addSharedOptions(program, lang);
  return program;
}

/** The context has already read these two; declaring them makes them legal and documented. */
function addSharedOptions(command: Command, lang: Lang): void {
  const say = words[lang];
  command.option('--json', say.json).option('--lang <language>', say.lang(langs), (value) => {
    if (findLang(value)) return value;
    throw new InvalidArgumentError(`Allowed choices are ${langs.join(', ')}.`);
  });
  for (const child of command.commands) addSharedOptions(child, lang);
}
