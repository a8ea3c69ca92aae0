/** The files that a battle leaves: the log of its shots, and the rosters of what is left. */
import { MEGABYTE, type Problem } from '@fliperama/common';
import { CSV_START, csvLine } from '@fliperama/common/csv';
import type { Army, Horde, Shot } from '@fliperama/elf-army';
import {
  MAX_ROSTER_BYTES,
  formatOfFile,
  writeSide,
  type Steps,
} from '@fliperama/elf-army/internal';
import type { RosterColumns } from '@fliperama/elf-army/roster';
import type { Context } from '../shell/context.ts';
import { UsageError } from '../shell/failure.ts';
import { fileProblem } from '../shell/file-problems.ts';
import { Output } from '../shell/output.ts';
import { plain } from '../shell/plain.ts';
import { problem, reportWords } from './words/index.ts';

/** The flags that name the files. `-` is standard output. */
export interface OutputOptions {
  readonly log?: string;
  readonly saveArmy?: string;
  readonly saveHorde?: string;
  readonly force?: boolean;
}

/** The two sides, with the headings and extra columns that saving keeps. */
export interface Sides {
  readonly army: Army;
  readonly horde: Horde;
  readonly columns: Partial<Record<'army' | 'horde', RosterColumns>>;
}

const LOG_HEADER =
  'wave shot elf kind dwarf damage wasted killed dwarfLife elfLife arrows experience'.split(' ');
const ROWS_PER_STEP = 2000;

/** Opens every file before the battle, so that a bad path costs nothing. */
export class OutputFiles {
  /** One of the files is standard output, which leaves no room for the report. */
  readonly takesOutput: boolean;
  /** Writes a row of the log, if there is one. */
  readonly onShot?: (shot: Shot, wave?: number) => void;
  private readonly context: Context;
  private readonly files = new Map<keyof OutputOptions, { path: string; output: Output }>();

  constructor(context: Context, options: OutputOptions) {
    const flags = ['log', 'saveArmy', 'saveHorde'] as const;
    const piped = flags.filter((flag) => options[flag] === '-').length;
    if (piped + Number(context.json) > 1) {
      throw new UsageError(fileProblem('output-twice', { file: '-' }));
    }
    this.context = context;
    this.takesOutput = piped > 0;
    for (const flag of flags) {
      const path = options[flag];
      if (path === undefined) continue;
      const kind = flag === 'log' ? 'log' : 'roster';
      this.files.set(flag, { path, output: new Output(path, { kind, force: options.force }) });
    }
    const log = this.files.get('log');
    if (!log) return;
    log.output.write(CSV_START + csvLine(LOG_HEADER, context.lang));
    const shown = log.path === '-' && process.stdout.isTTY ? plain : String;
    let count = 0;
    this.onShot = ({ elf, dwarf, damage, wasted, killed }, wave = 1) => {
      const arrow = [wave, ++count, shown(elf.name), elf.kind, shown(dwarf.name), damage];
      const after = [wasted, killed, dwarf.life, elf.life, elf.arrows, elf.experience];
      log.output.write(csvLine([...arrow, ...after], context.lang));
    };
  }

  /** Writes the rosters, and only then puts the files in their places: all, or none. */
  *close(forces: Sides): Steps<void> {
    const { context } = this;
    const warnings: Problem[] = [];
    for (const [flag, { path, output }] of this.files) {
      if (flag === 'log') continue;
      const format = formatOfFile(path);
      const side = flag === 'saveArmy' ? 'army' : 'horde';
      const columns = forces.columns[side];
      let rows = 0;
      let bytes = 0;
      for (const piece of writeSide(forces[side], { format, lang: context.lang, columns })) {
        output.write(piece);
        bytes += Buffer.byteLength(piece);
        if (++rows % ROWS_PER_STEP === 0) yield;
      }
      if (bytes <= MAX_ROSTER_BYTES) continue;
      warnings.push(problem('too-large-to-read', MAX_ROSTER_BYTES / MEGABYTE, { file: path }));
    }
    Output.commitAll(Array.from(this.files.values(), ({ output }) => output));
    for (const { path } of this.files.values()) {
      if (path === '-' || !process.stderr.isTTY) continue;
      process.stderr.write(`${reportWords[context.lang].saved(plain(path))}\n`);
    }
    context.report('warning', warnings);
  }
}
