/** The file that follows a game, and what it may and may not write over. */
import { FliperamaError, defineProblems, type Problem } from '@fliperama/common';
import type { DiveOptions, DiveRecord, DiveState } from '@fliperama/dive-core';
import { MAX_SAVE_BYTES } from '@fliperama/dive-core/internal';
import { makeSave, parseSave } from '@fliperama/dive-core/saves';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { extname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { checkOutput, writeOutput, type OutputOptions } from '../shell/output.ts';
import { commandProblems } from './words/index.ts';

const problem = defineProblems(commandProblems);

/** What a game was started with. */
export function optionsOf({
  divers,
  rules,
  tank,
  luck,
}: DiveState): Required<Omit<DiveOptions, 'script'>> {
  return { players: divers.map(({ name }) => name), rules, air: tank, seed: luck.seed };
}

/** Where a game is saved. Once it has read or written the file, it replaces only what it saw there. */
export class SaveFile {
  readonly path: string;
  readonly options: OutputOptions;
  private seen?: Uint8Array;

  /** `resumed` is what the file held, if the game was read from it. */
  constructor(path: string, { force, resumed }: { force?: boolean; resumed?: Uint8Array } = {}) {
    this.path = path;
    this.options = { kind: 'save', force, overInput: resumed !== undefined };
    this.seen = resumed;
  }

  /** Saves the game. If another run got there first, it saves beside the file instead, and throws. */
  write(record: DiveRecord): void {
    const text = makeSave(record);
    if (this.hasChanged()) {
      const copy = freeNameBeside(this.path);
      writeOutput(copy, text, { kind: 'save' });
      throw new FliperamaError(problem('save-changed', copy, { file: this.path }));
    }
    writeOutput(this.path, text, this.options);
    this.seen = Buffer.from(text);
  }

  /**
   * Writes the first save where there is nobody to ask: over an earlier save, and no other file. An
   * unfinished game that is lost gets a warning. If it began as this one does, this run may yet play
   * it over again, so call the returned function when the run ends.
   */
  takeOver(record: DiveRecord, warn: (loss: Problem) => void): (() => void) | undefined {
    const { path: file, options } = this;
    const size = checkOutput(file, options);
    const taken = size > 0 && !options.overInput;
    const earlier = taken && size <= MAX_SAVE_BYTES ? readSave(file) : undefined;
    if (taken && !earlier && !options.force)
      throw new FliperamaError(problem('overwrites-file', { file }));
    this.write(record);
    if (!earlier || earlier.state.phase.type === 'over') return undefined;

    const { state, actions } = earlier;
    const loss = problem('save-replaced', state.luck.seed, { file });
    if (!isDeepStrictEqual(optionsOf(state), optionsOf(record.state))) return void warn(loss);
    return () => {
      if (!isDeepStrictEqual(actions, record.actions.slice(0, actions.length))) warn(loss);
    };
  }

  /** A file that is gone, or is a device or a pipe, holds nothing to lose. */
  private hasChanged(): boolean {
    if (!this.seen || !existsSync(this.path)) return false;
    const stats = statSync(this.path);
    if (!stats.isFile()) return false;
    return stats.size !== this.seen.length || !readFileSync(this.path).equals(this.seen);
  }
}

/** `game-2.json` for `game.json`, or the next number that no file has. */
function freeNameBeside(path: string): string {
  const extension = extname(path);
  const stem = path.slice(0, path.length - extension.length);
  let number = 2;
  while (existsSync(`${stem}-${number}${extension}`)) number++;
  return `${stem}-${number}${extension}`;
}

function readSave(path: string): DiveRecord | undefined {
  try {
    return parseSave(readFileSync(path));
  } catch {
    return undefined;
  }
}
