/** The one way in which a command gets an automaton: from a built-in name, a file or `-`. */
import {
  MAX_AUTOMATON_BYTES,
  draftOf,
  makeAutomaton,
  type Automaton,
  type FileDraft,
  type Role,
} from '@fliperama/automata';
import { captionWarnings, readingWarnings } from '@fliperama/automata/analysis';
import {
  guessRole,
  parseDraft,
  parseSymbols,
  renameSymbols,
  type Renaming,
} from '@fliperama/automata/formats';
import { FliperamaError, defineProblems, problemsOf, type Problem } from '@fliperama/common';
import type { Context } from '../shell/context.ts';
import { interruptibly } from '../shell/exit.ts';
import { UsageError } from '../shell/failure.ts';
import { inFile, offerNames, usingFile } from '../shell/file-problems.ts';
import { readInput } from '../shell/input.ts';
import type { Host } from './host.ts';
import { flagProblems } from './words/index.ts';

/** Makes the problems that speak of the command's own flags. */
export const problem = defineProblems(flagProblems);

/** The flags of every `automaton` command that reads one. */
export interface ReadFlags {
  readonly as?: string;
  readonly symbols?: string;
  /** No flag: the game whose automata are known, if there is one. */
  readonly host?: Host;
}

/** A draft with its symbols renamed, and how it is to be read. */
export interface Input {
  readonly file: string;
  readonly draft: FileDraft;
  readonly role: Role;
  /** The symbols that `--symbols` names in vain. */
  readonly unused: readonly string[];
}

/** The value of `--symbols`. A bad one is wrong usage. */
export function renamingOf(symbols: string | undefined): Renaming | undefined {
  try {
    return symbols === undefined ? undefined : parseSymbols(symbols);
  } catch (error) {
    throw new UsageError(problemsOf(error));
  }
}

/**
 * Takes in a file, and gives what makes its draft: that can be a hundred times the file's size, so a
 * caller may not want to keep it. A built-in name wins over a file, which `./name` still reaches.
 */
export async function openInput(file: string, flags: ReadFlags): Promise<() => Input> {
  const renaming = renamingOf(flags.symbols);
  const { as, host } = flags;
  const dialect = host?.dialect;
  const source = host?.named(file) ?? (await readBytes(file, host));
  return () => {
    const written =
      'table' in source ? draftOf(source) : usingFile(file, () => parseDraft(source, dialect));
    const unused = new Set(renaming?.keys());
    if (unused.size > 0) for (const { symbol } of written.transitions) unused.delete(symbol);
    const draft = renameSymbols(written, renaming);
    const role = as ? { dialect, controller: as === dialect?.name } : guessRole(draft, dialect);
    return { file, draft, role, unused: [...unused] };
  };
}

/** Reads a draft. */
export async function loadInput(file: string, flags: ReadFlags): Promise<Input> {
  return interruptibly(await openInput(file, flags));
}

function readBytes(file: string, host?: Host): Promise<Uint8Array> {
  const reading = readInput(file, MAX_AUTOMATON_BYTES, (bytes) => bytes);
  return host ? reading.catch(offerNames(host.names, file)) : reading;
}

/** A role as `--as` and `--json` name it. */
export function roleName({ controller, dialect }: Role): string {
  return controller && dialect ? dialect.name : 'acceptor';
}

/** Where the flags, or the lack of them, may not do what the user meant. */
export function flagWarnings(
  { file, draft, role, unused }: Input,
  { as, host }: ReadFlags,
): Problem[] {
  const warnings = unused.map((symbol) => problem('unused-symbol', symbol, { file, symbol }));
  if (!host || as || draft.role) return warnings;
  if (!role.controller && draft.states.some(({ moves }) => moves))
    return [host.warning('readAsAcceptor', file), ...warnings];
  if (role.controller && draft.format === 'jff' && draft.states.some(({ accepting }) => accepting))
    return [host.warning('acceptingIgnored', file), ...warnings];
  return warnings;
}

/** What to try on an input that was refused. */
export function hintsFor({ file, draft, role }: Input, { host }: ReadFlags): Problem[] {
  return host && role.controller ? host.hints(draft, file) : [];
}

/** Reports an input's warnings and gives its automaton, or refuses it with all of its problems. */
export function automatonOf(context: Context, input: Input, flags: ReadFlags): Automaton {
  const { file, draft, role } = input;
  const unread = role.controller && role.dialect ? captionWarnings(draft, role.dialect) : [];
  context.report(
    'warning',
    inFile(file, [...readingWarnings(draft, role), ...unread, ...flagWarnings(input, flags)]),
  );
  try {
    return makeAutomaton(draft, role);
  } catch (error) {
    context.report('warning', hintsFor(input, flags));
    throw new FliperamaError(inFile(file, problemsOf(error)));
  }
}
