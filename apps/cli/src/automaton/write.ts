/** Where and how a command writes the automaton that it made. */
import type { Role } from '@fliperama/automata';
import {
  pictureFormats,
  readableFormats,
  textFormats,
  writeLanguage,
  type Format,
  type WriteOptions,
} from '@fliperama/automata/formats';
import { countStates, type Language, type Steps } from '@fliperama/automata/languages';
import { layOut as arrange } from '@fliperama/automata/layout';
import { FliperamaError } from '@fliperama/common';
import { extname } from 'node:path';
import type { Context } from '../shell/context.ts';
import { interruptibly } from '../shell/exit.ts';
import { UsageError } from '../shell/failure.ts';
import { writeOutput } from '../shell/output.ts';
import { plain } from '../shell/plain.ts';
import { problem, type WriteFlags } from './flags.ts';
import { roleName } from './load.ts';
import { explain, stepLines } from './steps.ts';
import { analysisWords } from './words/index.ts';

const formats: readonly Format[] = [...readableFormats, ...textFormats, ...pictureFormats];

/** A command's result: the automaton, and what to say of it to a person or a script. */
export interface Result {
  readonly language: Language;
  readonly role: Role;
  /** The work, for `--steps`. */
  readonly steps?: () => Steps<unknown>;
  readonly lines?: readonly string[];
  readonly facts: object;
}

/** The format that the flags ask for. */
export function formatOf({ out = '-', format }: WriteFlags): Format {
  const ending = out === '-' ? formats[0]?.name : extname(out).slice(1).toLowerCase();
  const chosen =
    formats.find(({ name }) => name === (format ?? ending)) ??
    formats.find(({ endings }) => endings?.includes(`.${ending}`));
  if (chosen) return chosen;
  const endings = formats.map(({ name }) => `.${name}`);
  throw new UsageError(problem('unknown-ending', endings, { file: out }));
}

/**
 * Writes the automaton. If it goes to standard output, the explanation makes way for it. Steps end
 * with their result, so they take its place there, unless `--out -` asks for the file.
 */
export async function deliver(context: Context, flags: WriteFlags, result: Result): Promise<void> {
  const { language, role, facts } = result;
  const out = flags.out ?? '-';
  const format = formatOf(flags);
  const steps = flags.steps && result.steps ? await explain(context, result.steps()) : undefined;
  const lines = [...stepLines(context, steps ?? []), ...(result.lines ?? [])];
  const explained = !!steps && flags.out === undefined && !context.json;
  if (explained) for (const line of lines) context.print(line);
  if (explained && flags.format === undefined) return;

  const layOut: WriteOptions['layOut'] = (machine) => arrange(machine, role);
  const write = (chosen: Format): string =>
    writeLanguage(language, chosen, { ...role, lang: context.lang, layOut });
  const forPerson = context.canDraw && !context.json && !flags.out && !flags.format;
  const text = await interruptibly(
    () => (forPerson && !role.controller && result.lines && asTable(write)) || write(format),
  );
  const kind = pictureFormats.includes(format) ? 'diagram' : 'automaton';
  if (out !== '-' || !context.json) writeOutput(out, text, { kind, force: flags.force });
  if (context.json) {
    context.printJson({
      ...facts,
      role: roleName(role),
      format: format.name,
      ...(steps && { steps }),
      ...(out === '-' ? { text } : { out }),
    });
  } else if (out !== '-') {
    const say = analysisWords[context.lang];
    const states = countStates(language);
    const wrote = states > 0 ? say.wrote(plain(out), states) : say.wroteFile(plain(out));
    for (const line of [...lines, wrote]) context.print(line);
  } else if (!explained) {
    for (const line of lines) process.stderr.write(`${line}\n`);
  }
}

/** At a terminal, a table is easier to read than JSON, if it can hold the states' names. */
function asTable(write: (format: Format) => string): string | undefined {
  try {
    return write(formatOf({ format: 'table' }));
  } catch (error) {
    if (error instanceof FliperamaError) return undefined;
    throw error;
  }
}
