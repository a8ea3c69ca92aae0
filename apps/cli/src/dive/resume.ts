/** `--resume`: a saved game, held to the other flags. */
import { FliperamaError, defineProblems } from '@fliperama/common';
import { botOf, type DiveOptions } from '@fliperama/dive-core';
import { MAX_SAVE_BYTES, checkBots } from '@fliperama/dive-core/internal';
import { parseSave } from '@fliperama/dive-core/saves';
import { realpathSync } from 'node:fs';
import { UsageError } from '../shell/failure.ts';
import { fileError } from '../shell/file-problems.ts';
import { noteInput, readInput } from '../shell/input.ts';
import { loadBots } from './bots/load.ts';
import { Match } from './match.ts';
import { SaveFile, optionsOf } from './save-file.ts';
import { commandProblems } from './words/index.ts';

const problem = defineProblems(commandProblems);

/** Opens the save at `file`. It is written again at `save`, by default itself, after an action. */
export async function resume(
  file: string,
  flags: DiveOptions,
  { save: saveTo = file, force }: { save?: string; force?: boolean },
): Promise<Match> {
  const { record, bytes } = await readInput(file, MAX_SAVE_BYTES, (bytes) => ({
    record: parseSave(bytes),
    bytes,
  }));
  const saved = optionsOf(record.state);
  const conflicts = (['players', 'rules', 'air', 'seed'] as const)
    .filter((flag) => flags[flag] !== undefined && String(flags[flag]) !== String(saved[flag]))
    .map((flag) => problem('conflicts-with-save', { flag, saved: String(saved[flag]) }));
  if (conflicts.length > 0) throw new UsageError(conflicts);

  // Only the command line may name code to run.
  const bots = await loadBots(flags.players ?? [], saved.seed);
  if (record.state.phase.type !== 'over') {
    if (!flags.players && saved.players.some((name) => /[./\\]/.test(botOf(name) ?? ''))) {
      const quoted = `'${saved.players.join().replaceAll("'", `'\\''`)}'`;
      throw new FliperamaError(problem('bot-not-named', quoted, { file }));
    }
    try {
      checkBots(saved.players, saved.rules, bots);
    } catch (error) {
      throw fileError(file, error);
    }
  }
  // A save that came through a pipe has nowhere to go back to.
  if (saveTo === file && (file === '-' || !noteInput(file).isFile()))
    return new Match(record, bots);
  const resumed = isSamePlace(saveTo, file) ? bytes : undefined;
  return new Match(record, bots, new SaveFile(saveTo, { force, resumed }));
}

function isSamePlace(one: string, other: string): boolean {
  try {
    return realpathSync.native(one) === realpathSync.native(other);
  } catch {
    return false;
  }
}
