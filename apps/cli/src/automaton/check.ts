/** `automaton check`: every problem and warning, and the size of the minimal automaton. */
import { isMoore, type Automaton, type Role } from '@fliperama/automata';
import {
  checkDraft,
  equivalentStates,
  failedCheck,
  type Check,
} from '@fliperama/automata/analysis';
import { analysisWords } from '@fliperama/automata/words';
import { formatNumber } from '@fliperama/common';
import type { Run } from '../shell/command.ts';
import type { Context } from '../shell/context.ts';
import { interruptibly } from '../shell/exit.ts';
import { UsageError } from '../shell/failure.ts';
import { inFile } from '../shell/file-problems.ts';
import { table } from '../shell/layout.ts';
import { plain } from '../shell/plain.ts';
import { describeProgress, progressOf } from './exercises.ts';
import { flagWarnings, loadInput, symbolsHint, type ReadFlags } from './load.ts';
import { list, name } from './text.ts';

/** Prints the report, even for a file that cannot be read. */
export const run: Run<ReadFlags> = async (context, flags, [file = '']) => {
  const { automaton, role, ...check } = await checkFile(file, flags);
  const [problems, warnings] = [inFile(file, check.problems), inFile(file, check.warnings)];
  const exercise = automaton && role === 'ghost' ? progressOf(automaton) : undefined;
  const say = analysisWords[context.lang];
  context.report('error', problems);
  context.report('warning', warnings);
  if (!check.valid) process.exitCode = 1;

  if (context.json) {
    const alphabet = automaton?.alphabet;
    context.printJson({ ...check, problems, warnings, role, alphabet, exercise });
  } else if (automaton && role) {
    context.print(
      context.colors.green(say.valid(plain(file), isMoore(automaton) ? 'moore' : role)),
    );
    const lines = await interruptibly(() => facts(context, automaton, role));
    const progress = exercise ? ['', ...describeProgress(context, automaton, exercise)] : [];
    for (const line of [...lines, ...progress]) context.print(line);
  } else {
    context.print(context.colors.red(say.invalid(plain(file), role, problems.length)));
  }
};

async function checkFile(file: string, flags: ReadFlags): Promise<Check & { role?: Role }> {
  try {
    const input = await loadInput(file, flags);
    const check = await interruptibly(() => checkDraft(input.draft, input.role));
    const hints = check.valid ? [] : symbolsHint(input);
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
    ...(role === 'acceptor' && !isMoore(automaton) ? [[say.accepting, list(accepting, lang)]] : []),
  ];
  return table(rows, 'll').map((line) => `  ${line}`);
}
