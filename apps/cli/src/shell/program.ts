/** Parses the arguments and runs one command, or the menu. */
import { Command, CommanderError, Help, InvalidArgumentError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { examplesText, type Game } from './command.ts';
import { createContext, type Context } from './context.ts';
import { allowSignals, exit, handleExits } from './exit.ts';
import { UsageError, reportFailure, reportStop } from './failure.ts';
import { fileError } from './file-problems.ts';
import { placeInModule } from './module.ts';
import { flushStreams, watchStreams } from './streams.ts';
import { words } from './words.ts';

/** Runs the command line `args`, and ends the process. */
export async function runProgram(games: readonly Game[], args: readonly string[]): Promise<void> {
  const context = createContext(args);
  const run = async (line: readonly string[]): Promise<void> => {
    await createProgram(games, context).parseAsync(line, { from: 'user' });
  };
  const fail = (error: unknown): never => {
    reportFailure(context, error);
    exit();
  };
  handleExits((signal) => reportStop(context, signal));
  watchStreams((error) => fail(fileError('-', error)));
  // A user's own bot or strategy may throw from a timer, outside any command.
  process.on('uncaughtException', (error) => fail(placeInModule(error)));
  try {
    if (!/^(--lang[= ](en|pt-BR))?$/i.test(args.join(' '))) await run(args);
    else if (!context.interactive || !context.canDraw) await run(['--help']);
    else await (await import('./menu.ts')).showMenu(games, context, run);
  } catch (error) {
    if (!(error instanceof CommanderError)) reportFailure(context, error);
    else if (error.exitCode !== 0) reportFailure(context, usageError(error));
  }
  await flushStreams();
  await allowSignals();
  // A timer that such code left running would otherwise keep a finished command alive.
  exit();
}

function usageError(error: CommanderError): UsageError {
  const text =
    error.code === 'commander.help' ? "missing required argument 'command'" : error.message;
  const message = text.replace(/^error: /, '');
  const translations = { 'pt-BR': translate(message, 'pt-BR') };
  return new UsageError({ code: 'usage', message, translations });
}

function translate(text: string, lang: Context['lang']): string {
  return words[lang].parser.reduce((result, [from, to]) => result.replace(from, to), text);
}

function createProgram(games: readonly Game[], context: Context): Command {
  const { lang } = context;
  const say = words[lang];
  const local = (text: string): string => translate(text, lang);
  const program = new Command('fliperama')
    .description(say.about)
    .version(manifest.version, '-V, --version', say.version)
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
        games.map(({ menu }) => menu[0]?.args.join(' ') ?? ''),
        lang,
      ),
    );
  for (const game of games) game.addCommands(program, context);
  addSharedOptions(program, say);
  return program;
}

/** The context has already read these two; declaring them makes them legal and documented. */
function addSharedOptions(command: Command, say: (typeof words)['en']): void {
  command.option('--json', say.json).option('--lang <language>', say.lang, (value) => {
    if (/^(en|pt)([-_].*)?$/i.test(value)) return value;
    throw new InvalidArgumentError('Allowed choices are en, pt-BR.');
  });
  for (const child of command.commands) addSharedOptions(child, say);
}
