/** `automaton check`: every problem and warning, and the size of the minimal automaton. */
import { isMoore, type Automaton, type Role } from '@fliperama/automata';
import {
  checkDraft,
  equivalentStates,
  failedCheck,
  type Check,
} from '@fliperama/automata/analysis';
import { formatNumber } from '@fliperama/common';
import type { Run } from '../shell/command.ts';
import type { Context } from '../shell/context.ts';
import { interruptibly } from '../shell/exit.ts';
import { UsageError } from '../shell/failure.ts';
import { inFile } from '../shell/file-problems.ts';
import { table } from '../shell/layout.ts';
import { plain } from '../shell/plain.ts';
import { flagWarnings, hintsFor, loadInput, roleName, type ReadFlags } from './load.ts';
import { list, name } from './text.ts';
import { analysisWords } from './words/index.ts';

/** Prints the report, even for a file that cannot be read. */
export const run: Run<ReadFlags> = async (context, flags, [file = '']) => {
  const { automaton, role, ...check } = await checkFile(file, flags);
  const problems = inFile(file, check.problems);
  const warnings = inFile(file, check.warnings);
  const host = role?.controller ? flags.host : undefined;
  const remarks = automaton && host?.remarks(context, automaton);
  const say = analysisWords[context.lang];
  const kind = host?.words[context.lang].kind ?? say.kinds[role ? 'acceptor' : 'automaton'];
  context.report('error', problems);
  context.report('warning', warnings);
  if (!check.valid) process.exitCode = 1;

  if (context.json) {
    const alphabet = automaton?.alphabet;
    context.printJson({
      ...check,
      problems,
      warnings,
      role: role && roleName(role),
      alphabet,
      ...remarks?.facts,
    });
  } else if (automaton && role) {
    context.print(
      context.colors.green(
        isMoore(automaton) ? say.validMoore(plain(file)) : say.valid(plain(file), kind),
      ),
    );
    const lines = await interruptibly(() => facts(context, automaton, role));
    for (const line of [...lines, ...(remarks?.lines ?? [])]) context.print(line);
  } else {
    context.print(context.colors.red(say.invalid(plain(file), kind, problems.length)));
  }
};

async function checkFile(file: string, flags: ReadFlags): Promise<Check & { role?: Role }> {
  try {
    const input = await loadInput(file, flags);
    const check = await interruptibly(() => checkDraft(input.draft, input.role));
    const hints = check.valid ? [] : hintsFor(input, flags);
    const warnings = [...check.warnings, ...flagWarnings(input, flags), ...hints];
    return { ...check, warnings, role: input.role };
  } catch (error) {
    if (error instanceof UsageError) throw error;
    return failedCheck(error);
  }
}

function facts({ lang }: Context, automaton: Automaton, role: Role): string[] {
  const say = analysisWords[lang];
  const { states, alphabet, start } = automaton;
  const groups = equivalentStates(automaton, role);
  const dead = groups.some((group) => group.length === 0);
  const minimal = groups.length === states.length && !dead;
  const size = minimal ? say.minimal : say.smallest(groups.length) + (dead ? say.withDead : '');
  const accepting = states.filter((state) => state.accepting).map((state) => state.name);
  const rows = [
    [say.states, `${formatNumber(states.length, lang)} (${size})`],
    [say.symbols, list([...alphabet].sort(), lang)],
    [say.start, name(states[start]?.name ?? '')],
    ...(!role.controller && !isMoore(automaton) ? [[say.accepting, list(accepting, lang)]] : []),
  ];
  return table(rows, 'll').map((line) => `  ${line}`);
}
