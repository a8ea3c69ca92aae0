/** The one way in which a command gets an automaton: from a built-in name, a file, `-` or `re:`. */
import {
  MAX_AUTOMATON_BYTES,
  draftOf,
  makeAutomaton,
  type FileDraft,
  type Role,
} from '@fliperama/automata';
import { captionWarnings, readingWarnings } from '@fliperama/automata/analysis';
import {
  guessRole,
  parseAlphabet,
  parseDraft,
  parseSymbols,
  renameSymbols,
  type Renaming,
} from '@fliperama/automata/formats';
import {
  draftOfLanguage,
  expressionDraft,
  languageOf,
  makeLanguage,
  toMachine,
  type Language,
} from '@fliperama/automata/languages';
import { FliperamaError, problemsOf, type Problem } from '@fliperama/common';
import type { Context } from '../shell/context.ts';
import { interruptibly } from '../shell/exit.ts';
import { UsageError } from '../shell/failure.ts';
import { inFile, offerNames, usingFile } from '../shell/file-problems.ts';
import { readInput } from '../shell/input.ts';
import { clip } from '../shell/layout.ts';
import { problem, type ReadFlags } from './flags.ts';
import type { Host } from './host.ts';

const EXPRESSION = 're:';
const NAME_WIDTH = 60;

/** A draft with its symbols renamed, and how it is to be read. */
export interface Input {
  /** What messages call it. */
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
 * caller may not want to keep it. A built-in name or `re:` wins over a file, which `./` still reaches.
 */
export async function openInput(argument: string, flags: ReadFlags): Promise<() => Input> {
  const renaming = renamingOf(flags.symbols);
  const { as, host } = flags;
  const dialect = host?.dialect;
  const file = nameOf(argument);
  const source = argument.startsWith(EXPRESSION)
    ? expressionDraft(argument.slice(EXPRESSION.length))
    : (host?.named(file) ?? (await readBytes(file, host)));
  return () =>
    usingFile(file, () => {
      let written = source instanceof Uint8Array ? parseDraft(source, dialect) : draftOf(source);
      // Symbols are renamed on transitions, so an expression first becomes its NFA.
      if (renaming && written.expression !== undefined)
        written = draftOfLanguage(toMachine(makeLanguage(written)));
      const unused = new Set(renaming?.keys());
      if (unused.size > 0) for (const { symbol } of written.transitions) unused.delete(symbol);
      const draft = withAlphabet(renameSymbols(written, renaming), flags, file);
      const role = as ? { dialect, controller: as === dialect?.name } : guessRole(draft, dialect);
      return { file, draft, role, unused: [...unused] };
    });
}

/** What messages call an argument. An expression may be long. */
export function nameOf(argument: string): string {
  return argument.startsWith(EXPRESSION) ? clip(argument, NAME_WIDTH) : argument;
}

/** `--alphabet` serves a draft that declares none. One that declares another gets a warning. */
function withAlphabet(draft: FileDraft, flags: ReadFlags, file: string): FileDraft {
  if (flags.alphabet === undefined) return draft;
  const asked = parseAlphabet(flags.alphabet);
  const { alphabet: declared, warnings = [] } = draft;
  if (!declared) return { ...draft, alphabet: asked };
  if (declared.length === asked.length && asked.every((it) => declared.includes(it))) return draft;
  return { ...draft, warnings: [...warnings, problem('alphabet-declared', { file })] };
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

/** Reports an input's warnings and gives its language, or refuses it with all of its problems. */
export function languageOfInput(context: Context, input: Input, flags: ReadFlags): Language {
  const { file, draft, role } = input;
  const unread = role.controller && role.dialect ? captionWarnings(draft, role.dialect) : [];
  context.report(
    'warning',
    inFile(file, [...readingWarnings(draft, role), ...unread, ...flagWarnings(input, flags)]),
  );
  try {
    return languageOfDraft(draft, role);
  } catch (error) {
    context.report('warning', hintsFor(input, flags));
    throw new FliperamaError(inFile(file, problemsOf(error)));
  }
}

/** Most drafts are deterministic, and that gate needs far less memory, so it is tried first. */
function languageOfDraft(draft: FileDraft, role: Role): Language {
  if (!role.controller && (draft.expression !== undefined || draft.alphabet))
    return makeLanguage(draft);
  try {
    const language = languageOf(makeAutomaton(draft, role));
    return { ...language, alphabet: language.alphabet.toSorted() };
  } catch (error) {
    const choices = ['nondeterministic', 'empty-move'];
    if (role.controller || !problemsOf(error).some(({ code }) => choices.includes(code)))
      throw error;
    return makeLanguage(draft);
  }
}

/** Refuses a machine with outputs, where a set of words is needed. */
export function checkAcceptor({ kind }: Language, { file, role }: Input): void {
  if (role.controller || kind === 'moore')
    throw new FliperamaError(problem('needs-acceptor', { file }));
}

/** Reads a DFA, an NFA or an expression. */
export async function loadAcceptor(
  context: Context,
  file: string,
  flags: ReadFlags,
): Promise<Language> {
  const input = await loadInput(file, flags);
  const language = languageOfInput(context, input, flags);
  checkAcceptor(language, input);
  return language;
}
