/** Where and how `minimize` and `convert` write an automaton. */
import type { Automaton, Role } from '@fliperama/automata';
import {
  pictureFormats,
  readableFormats,
  type Format,
  type WriteOptions,
} from '@fliperama/automata/formats';
import { layOut as arrange } from '@fliperama/automata/layout';
import { extname } from 'node:path';
import type { Context } from '../shell/context.ts';
import { interruptibly } from '../shell/exit.ts';
import { UsageError } from '../shell/failure.ts';
import { writeOutput } from '../shell/output.ts';
import { plain } from '../shell/plain.ts';
import { problem, roleName, type ReadFlags } from './load.ts';
import { analysisWords } from './words/index.ts';

const formats: readonly Format[] = [...readableFormats, ...pictureFormats];

/** The flags of a command that writes an automaton. */
export interface WriteFlags extends ReadFlags {
  readonly out?: string;
  readonly format?: string;
  readonly force?: boolean;
}

/** A command's result: the automaton, and what to say of it to a person or a script. */
export interface Result {
  readonly automaton: Automaton;
  readonly role: Role;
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

/** Writes the automaton. If it goes to standard output, the explanation makes way for it. */
export async function deliver(context: Context, flags: WriteFlags, result: Result): Promise<void> {
  const { automaton, role, lines = [], facts } = result;
  const out = flags.out ?? '-';
  const format = formatOf(flags);
  const layOut: WriteOptions['layOut'] = (machine) => arrange(machine, role);
  const text = await interruptibly(() =>
    format.write(automaton, { ...role, lang: context.lang, layOut }),
  );
  const kind = pictureFormats.includes(format) ? 'diagram' : 'automaton';
  if (out !== '-' || !context.json) writeOutput(out, text, { kind, force: flags.force });
  if (context.json) {
    context.printJson({
      ...facts,
      role: roleName(role),
      format: format.name,
      ...(out === '-' ? { text } : { out }),
    });
  } else if (out === '-') {
    for (const line of lines) process.stderr.write(`${line}\n`);
  } else {
    const wrote = analysisWords[context.lang].wrote(plain(out), automaton.states.length);
    for (const line of [...lines, wrote]) context.print(line);
  }
}
