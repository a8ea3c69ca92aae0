/** Where and how `minimize` and `convert` write an automaton. */
import type { Automaton, Role } from '@fliperama/automata';
import { writeDot, writeJff, writeJson } from '@fliperama/automata/formats';
import { analysisWords } from '@fliperama/automata/words';
import type { Lang } from '@fliperama/common';
import { extname } from 'node:path';
import type { Context } from '../shell/context.ts';
import { interruptibly } from '../shell/exit.ts';
import { UsageError } from '../shell/failure.ts';
import { writeOutput } from '../shell/output.ts';
import { plain } from '../shell/plain.ts';
import { formats } from './commands.ts';
import type { ReadFlags } from './load.ts';
import { problem } from './problems.ts';

type Format = (typeof formats)[number];

/** The flags of a command that writes an automaton. */
export interface WriteFlags extends ReadFlags {
  readonly out?: string;
  readonly format?: Format;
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
  const ending = out === '-' ? 'json' : extname(out).slice(1).toLowerCase();
  const chosen = format ?? formats.find((each) => each === ending);
  if (!chosen) throw new UsageError(problem('unknown-ending', { file: out }));
  return chosen;
}

/** Writes the automaton. If it goes to standard output, the explanation makes way for it. */
export async function deliver(context: Context, flags: WriteFlags, result: Result): Promise<void> {
  const { automaton, role, lines = [], facts } = result;
  const [out, format] = [flags.out ?? '-', formatOf(flags)];
  const text = await textOf(automaton, role, format, context.lang);
  const kind = format === 'dot' || format === 'svg' ? 'diagram' : 'automaton';
  if (out !== '-' || !context.json) writeOutput(out, text, { kind, force: flags.force });
  if (context.json) {
    context.printJson({ ...facts, role, format, ...(out === '-' ? { text } : { out }) });
  } else if (out === '-') {
    for (const line of lines) process.stderr.write(`${line}\n`);
  } else {
    const wrote = analysisWords[context.lang].wrote(plain(out), automaton.states.length);
    for (const line of [...lines, wrote]) context.print(line);
  }
}

async function textOf(
  automaton: Automaton,
  role: Role,
  format: Format,
  lang: Lang,
): Promise<string> {
  if (format === 'dot') return interruptibly(() => writeDot(automaton));
  if (format === 'json') return interruptibly(() => writeJson(automaton, role));
  // An author's own places are kept, however few.
  const unplaced = automaton.states.every(({ x }) => x === undefined);
  const { layOut } = await import('@fliperama/pacman-dfa/layout');
  if (format === 'jff')
    return interruptibly(() => writeJff({ ...(unplaced ? layOut(automaton) : automaton), role }));
  const { makeSvg } = await import('@fliperama/pacman-dfa/diagram');
  return interruptibly(() => makeSvg(layOut(automaton), { lang }));
}
