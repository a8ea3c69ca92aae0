/** Turns the flags into an army, a horde and a strategy. */
import { MEGABYTE, checkWholeNumber, problemsOf, type Problem } from '@fliperama/common';
import { Horde, sampleArmy, sampleHorde } from '@fliperama/elf-army';
import {
  MAX_ROSTER_BYTES,
  MAX_UNITS,
  battleWords,
  decodeRoster,
  type StrategyOptions,
} from '@fliperama/elf-army/internal';
import { parseArmy, parseHorde, type RosterColumns } from '@fliperama/elf-army/roster';
import { setFlagsFromString } from 'node:v8';
import type { Context } from '../shell/context.ts';
import { interruptibly } from '../shell/exit.ts';
import { UsageError } from '../shell/failure.ts';
import { inFile, usingFile } from '../shell/file-problems.ts';
import { readInput } from '../shell/input.ts';
import { OutputFiles, type OutputOptions, type Sides } from './output-files.ts';
import { chooseStrategy, unusedSwitches } from './strategies.ts';

const HUGE_ROSTER = 20 * MEGABYTE;
const LOOKS_LIKE_NUMBER = /^[+-]?\d+(?:[.,'’\s]\d+)*$/;

/** The flags that name the two sides. */
export interface ForceOptions {
  readonly army?: string;
  readonly horde?: string;
}

/** The flags that `attack` and `campaign` share. */
export interface BattleOptions extends ForceOptions, StrategyOptions, OutputOptions {
  readonly strategy: string;
}

/** Both sides, and what their rosters warned of. */
export interface Forces extends Sides {
  readonly warnings: readonly Problem[];
}

/** Reads every input and opens every output. `file` is that of a user's own strategy. */
export async function prepare(
  context: Context,
  options: BattleOptions,
): Promise<{ forces: Forces; outputs: OutputFiles; file?: string }> {
  const chosen = await chooseStrategy(options.strategy, options);
  const forces = await readForces(context, options, unusedSwitches(chosen, options));
  forces.army.strategy = chosen.strategy;
  return { forces, outputs: new OutputFiles(context, options), file: chosen.file };
}

/** Reads the rosters and reports their warnings. A side that is not given is the built-in one. */
export async function readForces(
  context: Context,
  options: ForceOptions,
  earlier: readonly Problem[] = [],
): Promise<Forces> {
  const warnings = [...earlier];
  const columns: Forces['columns'] = {};
  async function read<Roster extends { warnings: readonly Problem[]; columns: RosterColumns }>(
    side: 'army' | 'horde',
    path: string,
    parse: (text: string) => Roster,
  ): Promise<Roster> {
    const text = await readInput(path, MAX_ROSTER_BYTES, decodeRoster);
    // Nearly all that a huge roster makes stays alive, so a growing nursery would only waste 30 MB.
    if (text.length > HUGE_ROSTER) setFlagsFromString('--semi-space-growth-factor=1');
    const roster = await interruptibly(() => usingFile(path, () => parse(text)));
    warnings.push(...inFile(path, roster.warnings));
    columns[side] = roster.columns;
    return roster;
  }
  async function readHorde(given: string): Promise<Horde> {
    if (!LOOKS_LIKE_NUMBER.test(given)) return (await read('horde', given, parseHorde)).horde;
    // Scripts get the same names in every language.
    const dwarf = context.json ? undefined : battleWords[context.lang].columns.dwarf;
    const size = asUsage(() => checkWholeNumber('horde', given, 0, MAX_UNITS, context.lang));
    return Horde.of(size, dwarf);
  }

  const army =
    options.army === undefined ? sampleArmy() : (await read('army', options.army, parseArmy)).army;
  const horde = options.horde === undefined ? sampleHorde() : await readHorde(options.horde);
  context.report('warning', warnings);
  return { army, horde, warnings, columns };
}

/** Turns what `make` refuses into wrong usage. */
export function asUsage<Value>(make: () => Value): Value {
  try {
    return make();
  } catch (error) {
    throw new UsageError(problemsOf(error));
  }
}
