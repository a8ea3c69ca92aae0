/** The one way in which a command gets an automaton: from a built-in name, a file or `-`. */
import {
  MAX_AUTOMATON_BYTES,
  draftOf,
  makeAutomaton,
  type Automaton,
  type Draft,
  type Role,
} from '@fliperama/automata';
import { captionWarnings, readingWarnings } from '@fliperama/automata/analysis';
import {
  defaultRole,
  parseDraft,
  parseSymbols,
  renameSymbols,
  type Renaming,
} from '@fliperama/automata/formats';
import { FliperamaError, problemsOf, type Problem } from '@fliperama/common';
import { automatonNames, namedAutomaton } from '@fliperama/pacman-dfa/exercises';
import { foreignSymbols } from '@fliperama/pacman-dfa/internal';
import { parse } from 'node:path';
import type { Context } from '../shell/context.ts';
import { interruptibly } from '../shell/exit.ts';
import { UsageError } from '../shell/failure.ts';
import { inFile, offerNames, usingFile } from '../shell/file-problems.ts';
import { readInput } from '../shell/input.ts';
import { problem } from './problems.ts';

/** The flags of every `automaton` command that reads one. */
export interface ReadFlags {
  readonly as?: Role;
  readonly symbols?: string;
}

/** A draft with its symbols renamed, and how it is to be read. */
export interface Input {
  readonly file: string;
  readonly draft: Draft;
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
 * caller may not want to keep it. A built-in name wins over a file, which `./red` still reaches.
 */
export async function openInput(file: string, flags: ReadFlags): Promise<() => Input> {
  const renaming = renamingOf(flags.symbols);
  const source = namedAutomaton(file) ?? (await readBytes(file));
  return () => {
    const written = 'table' in source ? draftOf(source) : usingFile(file, () => parseDraft(source));
    const unused = new Set(renaming?.keys());
    if (unused.size > 0) for (const { symbol } of written.transitions) unused.delete(symbol);
    const draft = renameSymbols(written, renaming);
    return { file, draft, role: flags.as ?? defaultRole(draft), unused: [...unused] };
  };
}

/** Reads a draft. */
export async function loadInput(file: string, flags: ReadFlags): Promise<Input> {
  return interruptibly(await openInput(file, flags));
}

function readBytes(file: string): Promise<Uint8Array> {
  return readInput(file, MAX_AUTOMATON_BYTES, (bytes) => bytes).catch(
    offerNames(automatonNames, file),
  );
}

/** Where the flags, or the lack of them, may not do what the user meant. */
export function flagWarnings({ file, draft, role, unused }: Input, flags: ReadFlags): Problem[] {
  const overlooked =
    !flags.as && !draft.role && role === 'acceptor' && draft.states.some(({ moves }) => moves);
  const guessed = !flags.as && role === 'ghost' && draft.format === 'jff' && !draft.role;
  const accepts = guessed && draft.states.some(({ accepting }) => accepting);
  return [
    ...(accepts ? [problem('accepting-ignored', { file })] : []),
    ...(overlooked ? [problem('read-as-acceptor', { file })] : []),
    ...unused.map((symbol) => problem('unused-symbol', symbol, { file, symbol })),
  ];
}

/** For a ghost drawn over other symbols, a `--symbols` option to try. */
export function symbolsHint({ file, draft, role }: Input): Problem[] {
  const foreign = role === 'ghost' ? foreignSymbols(draft, 8) : [];
  // The option cannot name a symbol with a separator inside, and a hint must work as it is shown.
  const pairs = foreign
    .filter(({ written }) => /^[^'][^,=']{0,29}$/u.test(written))
    .map(({ written, guess }) => `${written}=${guess}`)
    .join(',');
  const example = /^[\w=,-]*$/.test(pairs) ? pairs : `'${pairs}'`;
  return pairs ? [problem('foreign-symbols', example, { file })] : [];
}

/** Reports an input's warnings and gives its automaton, or refuses it with all of its problems. */
export function automatonOf(context: Context, input: Input, flags: ReadFlags): Automaton {
  const { file, draft, role } = input;
  const unread = role === 'ghost' ? captionWarnings(draft) : [];
  context.report(
    'warning',
    inFile(file, [...readingWarnings(draft, role), ...unread, ...flagWarnings(input, flags)]),
  );
  try {
    return makeAutomaton(draft, role);
  } catch (error) {
    context.report('warning', symbolsHint(input));
    throw new FliperamaError(inFile(file, problemsOf(error)));
  }
}

/** The ghost for `--ghost` and the like. One with no name takes its file's. */
export async function loadGhost(
  context: Context,
  file: string,
  symbols?: string,
): Promise<Automaton> {
  const flags = { as: 'ghost', symbols } as const;
  // One `--symbols` serves every ghost of a game, so it need not fit each.
  const input = { ...(await loadInput(file, flags)), unused: [] };
  const ghost = automatonOf(context, input, flags);
  return ghost.name ? ghost : { ...ghost, name: parse(file).name };
}
