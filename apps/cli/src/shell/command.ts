/**
 * How a game declares its commands. Declarations load on every start, `--help` included, so they
 * import no game package: the work is in a module that {@link load} imports on demand.
 */
import {
  MAX_SEED,
  checkWholeNumber,
  problemsOf,
  type Catalogue,
  type Lang,
} from '@fliperama/common';
import type { GameRecord } from '@fliperama/common/records';
import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Context } from './context.ts';
import { words } from './words/index.ts';

/** What a game adds to the command. */
export interface Game {
  /** Its place in the menu and the help. Games with none come last, by their folders' names. */
  readonly order?: number;
  /** Its lines in the menu, each with the arguments that it runs. */
  readonly menu: readonly {
    readonly label: Catalogue<string>;
    readonly hint: Catalogue<string>;
    readonly args: readonly string[];
  }[];
  /** If it keeps records: its name in them, and the module that words them for `fliperama records`. */
  readonly records?: {
    readonly game: string;
    readonly load: () => Promise<{ describeRecords: DescribeRecords }>;
  };
  /** `games` has them all, so that one may take what another offers without importing it. */
  addCommands(program: Command, context: Context, games: readonly Game[]): void;
}

/** A game's records, oldest first and at least one, as lines for a person, with a heading. */
export type DescribeRecords = (
  context: Context,
  records: readonly GameRecord[],
  today: string,
) => string[];

/** The work of one command. It throws to fail, or sets `process.exitCode` after its own report. */
export type Run<Options> = (
  context: Context,
  options: Options,
  args: readonly string[],
) => void | Promise<void>;

/** Adds a subcommand with its summary and examples, which are written without `fliperama`. */
export function addCommand(
  parent: Command,
  lang: Lang,
  about: { usage: string; summary: Catalogue<string>; examples: readonly string[] },
): Command {
  return parent
    .command(about.usage)
    .description(about.summary[lang])
    .addHelpText('after', examplesText(about.examples, lang));
}

/** The examples section of a help page. */
export function examplesText(examples: readonly string[], lang: Lang): string {
  return ['', words[lang].examples, ...examples.map((line) => `  fliperama ${line}`)].join('\n');
}

/** A command's action: imports its module, and calls that module's `run`. */
export function load<Options>(
  context: Context,
  module: () => Promise<{ run: Run<Options> }>,
): (this: Command) => Promise<void> {
  return async function () {
    const options = this.opts();
    // In `pacman --seed 1 simulate` the parent takes the flag, which must not be lost.
    for (const [key, value] of Object.entries(this.parent?.opts() ?? {})) {
      const typed = (command: Command | null): boolean =>
        command?.getOptionValueSource(key) === 'cli';
      if (typed(this.parent) && !typed(this)) options[key] = value;
    }
    await (await module()).run(context, options as Options, this.args);
  };
}

/** An option that takes a whole number in a range, as `lang` writes it. Anything else is wrong usage. */
export function numberOption(
  flags: string,
  description: string,
  { min, max, lang }: { min: number; max: number; lang: Lang },
): Option {
  const option = new Option(flags, description);
  return option.argParser((text) => {
    try {
      return checkWholeNumber(option.long ?? flags, text, min, max, lang);
    } catch (error) {
      const [problem] = problemsOf(error);
      throw new InvalidArgumentError(problem?.translations?.[lang] ?? problem?.message ?? '');
    }
  });
}

/** The `--seed` option. */
export function seedOption(lang: Lang): Option {
  return numberOption('--seed <n>', words[lang].seed, { min: 0, max: MAX_SEED, lang });
}

/** The `--date` option of a daily. `checkDay` judges its value. */
export function dateOption(lang: Lang): Option {
  return new Option('--date <day>', words[lang].date);
}

/** The `--force` option, for every command that writes a file. */
export function forceOption(lang: Lang): Option {
  return new Option('--force', words[lang].force);
}

/** The script that the build makes from `<name>.worker.ts`. */
export function workerScript(name: string): URL {
  return new URL(/* @vite-ignore */ `./${name}.worker.js`, import.meta.url);
}
