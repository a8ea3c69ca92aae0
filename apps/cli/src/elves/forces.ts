/** Turns the flags into an army, a horde and a strategy. */
import { problemsOf, type Problem } from '@fliperama/common';
import { Horde, sampleArmy, sampleHorde, type Army, type Strategy } from '@fliperama/elf-army';
import { builtIns, strategyNamed } from '@fliperama/elf-army/internal';
import { MAX_ROSTER_BYTES, parseArmy, parseHorde } from '@fliperama/elf-army/roster';
import { words } from '@fliperama/elf-army/words';
import type { Context } from '../shell/context.ts';
import { UsageError } from '../shell/failure.ts';
import { inFile } from '../shell/file-problems.ts';
import { readInput } from '../shell/input.ts';

/** The flags that name the two sides. */
export interface ForceOptions {
  readonly army?: string;
  readonly horde?: string;
}

/** The flags that choose a strategy. */
export interface StrategyOptions {
  readonly strategy: string;
  readonly wholeElves?: boolean;
  readonly trim?: boolean;
}

/** Both sides, and what their rosters warned of. */
export interface Forces {
  readonly army: Army;
  readonly horde: Horde;
  readonly warnings: readonly Problem[];
}

const FLAGS = { wholeElves: '--whole-elves', trim: '--trim' };

/** The chosen strategy. Another strategy's option is wrong usage, since it would do nothing. */
export function chooseStrategy(options: StrategyOptions): Strategy {
  const strategy = asUsage(() => strategyNamed(options.strategy, options));
  for (const { name, option } of builtIns) {
    if (!option || !options[option] || name === strategy.name) continue;
    throw new UsageError({
      code: 'usage',
      message: words.en.needsStrategy(FLAGS[option], name),
      translations: { 'pt-BR': words['pt-BR'].needsStrategy(FLAGS[option], name) },
    });
  }
  return strategy;
}

/** Reads the rosters and reports their warnings. A side that is not given is the built-in one. */
export async function readForces(context: Context, options: ForceOptions): Promise<Forces> {
  const warnings: Problem[] = [];
  async function read<Roster extends { warnings: readonly Problem[] }>(
    path: string,
    parse: (bytes: Uint8Array) => Roster,
  ): Promise<Roster> {
    const roster = await readInput(path, MAX_ROSTER_BYTES, parse);
    warnings.push(...inFile(path, roster.warnings));
    return roster;
  }
  async function readHorde(given: string): Promise<Horde> {
    if (!/^[+-]?\d+(\.\d+)?$/.test(given)) return (await read(given, parseHorde)).horde;
    // Scripts get the same names in every language.
    const { dwarf } = words[context.json ? 'en' : context.lang].columns;
    return asUsage(() => Horde.of(Number(given), dwarf));
  }

  const army =
    options.army === undefined ? sampleArmy() : (await read(options.army, parseArmy)).army;
  const horde = options.horde === undefined ? sampleHorde() : await readHorde(options.horde);
  context.report('warning', warnings);
  return { army, horde, warnings };
}

function asUsage<Value>(make: () => Value): Value {
  try {
    return make();
  } catch (error) {
    throw new UsageError(problemsOf(error));
  }
}
