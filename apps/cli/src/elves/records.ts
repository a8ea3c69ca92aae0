/** The files that a battle leaves: the log of its shots, and the rosters of what is left. */
import { MEGABYTE, problemMaker, type Problem } from '@fliperama/common';
import { CSV_START, csvLine } from '@fliperama/common/csv';
import type { Shot } from '@fliperama/elf-army';
import {
  MAX_ROSTER_BYTES,
  plannerWords,
  savedPieces,
  type Steps,
} from '@fliperama/elf-army/internal';
import type { Context } from '../shell/context.ts';
import { UsageError } from '../shell/failure.ts';
import { fileProblem } from '../shell/file-problems.ts';
import { Output } from '../shell/output.ts';
import { plain } from '../shell/plain.ts';
import type { Forces } from './forces.ts';

/** The flags that name the files. `-` is standard output. */
export interface RecordOptions {
  readonly log?: string;
  readonly saveArmy?: string;
  readonly saveHorde?: string;
  readonly force?: boolean;
}

const LOG_HEADER =
  'wave shot elf kind dwarf damage wasted killed dwarfLife elfLife arrows experience'.split(' ');
const ROWS_PER_STEP = 2000;

const problem = problemMaker({
  'too-large-to-read': (megabytes: number) => ({
    en: `The roster is past the limit of ${megabytes} MB for reading. CSV is smaller than JSON.`,
    'pt-BR': `A lista passa do limite de leitura de ${megabytes} MB. Em CSV fica menor que em JSON.`,
  }),
});

/** Opens every file before the battle, so that a bad path costs nothing. */
export class Records {
  /** One of the files is standard output, which leaves no room for the report. */
  readonly takesOutput: boolean;
  /** Writes a row of the log, if there is one. */
  readonly onShot?: (shot: Shot, wave?: number) => void;
  private readonly context: Context;
  private readonly files = new Map<keyof RecordOptions, { path: string; output: Output }>();

  constructor(context: Context, options: RecordOptions) {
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
  *close(forces: Forces): Steps<void> {
    const { context } = this;
    const warnings: Problem[] = [];
    for (const [flag, { path, output }] of this.files) {
      if (flag === 'log') continue;
      const format = /\.json$/i.test(path) ? 'json' : 'csv';
      const side = flag === 'saveArmy' ? 'army' : 'horde';
      const columns = forces.columns[side];
      let [rows, bytes] = [0, 0];
      for (const piece of savedPieces(forces[side], { format, lang: context.lang, columns })) {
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
      process.stderr.write(`${plannerWords[context.lang].saved(plain(path))}\n`);
    }
    context.report('warning', warnings);
  }
}
