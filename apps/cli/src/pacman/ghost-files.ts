/** Reads ghosts: for the game's own commands, and on behalf of the `automaton` commands. */
import { MAX_AUTOMATON_BYTES, type Draft } from '@fliperama/automata';
import { captionWarnings, readingWarnings } from '@fliperama/automata/analysis';
import { parseSymbols, type Renaming } from '@fliperama/automata/formats';
import { FliperamaError, defineProblems, problemsOf, type Problem } from '@fliperama/common';
import { draftOf, makeAutomaton, type Automaton } from '@fliperama/pacman-dfa';
import { champions, namedGhost } from '@fliperama/pacman-dfa/champions';
import { automatonNames } from '@fliperama/pacman-dfa/exercises';
import { parseDraft, renameSymbols } from '@fliperama/pacman-dfa/formats';
import { foreignSymbols, ghostDialect, roleOf } from '@fliperama/pacman-dfa/internal';
import { parse } from 'node:path';
import type { Game } from '../shell/command.ts';
import type { Context } from '../shell/context.ts';
import { interruptibly } from '../shell/exit.ts';
import { UsageError } from '../shell/failure.ts';
import { inFile, offerNames, usingFile } from '../shell/file-problems.ts';
import { readInput } from '../shell/input.ts';
import { describeProgress, progressOf } from './exercises.ts';
import { ghostWords, roleProblems } from './words/index.ts';

const problem = defineProblems(roleProblems);

const builtInNames = [...automatonNames, ...champions.map(({ name }) => name)];

/** The value of `--symbols`. A bad one is wrong usage. */
export function renamingOf(symbols: string | undefined): Renaming | undefined {
  try {
    return symbols === undefined ? undefined : parseSymbols(symbols);
  } catch (error) {
    throw new UsageError(problemsOf(error));
  }
}

/** The ghost for `--ghost` and the like: a built-in name, or else a file. One with no name takes its file's. */
export async function loadGhost(
  context: Context,
  file: string,
  symbols?: string,
): Promise<Automaton> {
  const renaming = renamingOf(symbols);
  const source =
    namedGhost(file) ??
    (await readInput(file, MAX_AUTOMATON_BYTES, (bytes) => bytes).catch(
      offerNames(builtInNames, file),
    ));
  const draft = await interruptibly(() =>
    renameSymbols(
      'table' in source ? draftOf(source) : usingFile(file, () => parseDraft(source)),
      renaming,
    ),
  );
  const warnings = [
    ...readingWarnings(draft, roleOf('ghost')),
    ...captionWarnings(draft, ghostDialect),
  ];
  context.report('warning', inFile(file, warnings));
  try {
    return makeAutomaton({ ...draft, name: draft.name || parse(file).name }, 'ghost');
  } catch (error) {
    context.report('warning', symbolsHint(draft, file));
    throw new FliperamaError(inFile(file, problemsOf(error)));
  }
}

/** For a ghost drawn over other symbols, a `--symbols` option to try. */
function symbolsHint(draft: Draft, file: string): Problem[] {
  // The option cannot name a symbol with a separator inside, and a hint must work as it is shown.
  const pairs = foreignSymbols(draft, 8)
    .filter(({ written }) => /^[^'][^,=']{0,29}$/u.test(written))
    .map(({ written, guess }) => `${written}=${guess}`)
    .join(',');
  const example = /^[\w=,-]*$/.test(pairs) ? pairs : `'${pairs}'`;
  return pairs ? [problem('foreign-symbols', example, { file })] : [];
}

const warningCodes = {
  readAsAcceptor: 'read-as-acceptor',
  readAsController: 'read-as-ghost',
  acceptingIgnored: 'accepting-ignored',
  movesLeftOut: 'moves-left-out',
} as const;

/** All that the `automaton` commands need in order to work on ghosts. */
export const ghostHost: Awaited<ReturnType<NonNullable<Game['automata']>['load']>> = {
  dialect: ghostDialect,
  names: builtInNames,
  named: namedGhost,
  words: ghostWords,
  warning: (about, file) => problem(warningCodes[about], { file }),
  hints: symbolsHint,
  remarks(context, automaton) {
    // It was checked in the ghosts' dialect, so its moves are the game's.
    const ghost = automaton as Automaton;
    const exercise = progressOf(ghost);
    return {
      facts: { exercise },
      lines: exercise ? ['', ...describeProgress(context, ghost, exercise)] : [],
    };
  },
};
