/** Turns `--strategy` and its options into strategies: built-in ones, or a user's own modules. */
import {
  FliperamaError,
  inEveryLang,
  problemsOf,
  type Lang,
  type Problem,
} from '@fliperama/common';
import type { Strategy } from '@fliperama/elf-army';
import {
  armyProblem,
  builtIns,
  checkStrategy,
  optionCode,
  strategyFor,
  type StrategyOptions,
} from '@fliperama/elf-army/internal';
import { spawnSync } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { UsageError } from '../shell/failure.ts';
import { usingFile } from '../shell/file-problems.ts';
import { importModule, moduleUrl } from '../shell/module.ts';
import { problem } from './words/index.ts';

/** A strategy, and the file that it came from if it is the user's. */
export interface Chosen {
  readonly strategy: Strategy;
  readonly file?: string;
}

/** The strategy that `--strategy` names. Anything with a dot or a slash is a file. */
export async function chooseStrategy(given: string, switches: StrategyOptions): Promise<Chosen> {
  if (/[./\\]/.test(given)) return { strategy: await importStrategy(given), file: given };
  try {
    return { strategy: strategyFor(given, switches) };
  } catch (error) {
    throw new UsageError(problemsOf(error));
  }
}

/** A warning for each switch that the strategy does not have. Scripts pass them to all alike. */
export function unusedSwitches({ strategy, file }: Chosen, switches: StrategyOptions): Problem[] {
  return builtIns.flatMap(({ name, option }) =>
    option && switches[option] && (file || name !== strategy.name)
      ? [armyProblem('unused-option', { flag: `--${optionCode(option)}`, name })]
      : [],
  );
}

/** Whatever was thrown about a strategy's file, with its line if the cause tells one. */
export function strategyError(file: string, error: unknown): FliperamaError {
  const line = lineIn(file, (error as Error).cause);
  return new FliperamaError(problemsOf(error).map((each) => ({ ...each, file, line })));
}

async function importStrategy(file: string): Promise<Strategy> {
  const url = usingFile(file, () => moduleUrl(file));
  let module: { default?: unknown };
  try {
    module = await importModule(url);
  } catch (error) {
    const line =
      lineIn(file, error) ?? (error instanceof SyntaxError ? syntaxLine(file) : undefined);
    const reasons = inEveryLang((lang) => reasonOf(error, lang));
    throw new FliperamaError(problem('strategy-not-loaded', reasons, { file, line }));
  }
  if (!('default' in module)) throw new FliperamaError(problem('no-default-export', { file }));
  try {
    return ownStrategy(checkStrategy(module.default));
  } catch (error) {
    throw strategyError(file, error);
  }
}

/** Only what a strategy is known to have, whatever else the user's object holds. */
function ownStrategy(strategy: Strategy): Strategy {
  return {
    name: strategy.name,
    option: typeof strategy.option === 'string' ? strategy.option : undefined,
    plan: (situation) => strategy.plan(situation),
  };
}

function reasonOf(error: unknown, lang: Lang): string {
  if (!(error instanceof FliperamaError)) return String(error);
  return error.problems[0]?.translations?.[lang] ?? error.message;
}

function lineIn(file: string, error: unknown): number | undefined {
  const after = (error as Error | undefined)?.stack?.split(`${moduleUrl(file)}:`)[1];
  return parseInt(after ?? '') || undefined;
}

/** A failed import does not say where the syntax error is, but Node's own check does. */
function syntaxLine(file: string): number | undefined {
  const args = ['--check', realpathSync(file)];
  const { stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  return Number(/:(\d+)\r?\n/.exec(stderr)?.[1]) || undefined;
}
