/** `automaton compare`: equivalence, or a shortest input on which two automata differ. */
import { isMoore, type Automaton, type Role } from '@fliperama/automata';
import { compare, isSpelt, onEqualTerms, run as follow } from '@fliperama/automata/analysis';
import { FliperamaError, describeProblem, problemsOf, type Problem } from '@fliperama/common';
import type { Run } from '../shell/command.ts';
import type { Context } from '../shell/context.ts';
import { interruptibly } from '../shell/exit.ts';
import { table } from '../shell/layout.ts';
import { plain } from '../shell/plain.ts';
import {
  automatonOf,
  openInput,
  renamingOf,
  roleName,
  type Input,
  type ReadFlags,
} from './load.ts';
import { describeRun, word } from './text.ts';
import { analysisWords } from './words/index.ts';

/** Exits 1 unless they are equivalent. */
export const run: Run<ReadFlags> = async (context, flags, files) => {
  // Wrong usage is refused before it could be taken for a fault of the files.
  renamingOf(flags.symbols);
  const { role, problems, ...loaded } = await loadBoth(context, flags, files);
  const machines = onEqualTerms(loaded.machines);
  const [first, second] = machines;
  if (!first || !second) return refuse(context, problems);

  const comparison = await interruptibly(() => compare(first, second, role));
  const { counterexample } = comparison;
  const runs = counterexample && machines.map((machine) => follow(machine, counterexample, role));
  const say = analysisWords[context.lang];
  if (counterexample) process.exitCode = 1;
  if (context.json)
    return context.printJson({ ...comparison, role: roleName(role), runs: runs ?? [] });
  if (!runs) {
    const hosted = role.controller ? flags.host?.words[context.lang].same : undefined;
    return context.print(
      context.colors.green(hosted ?? say.same[machines.some(isMoore) ? 'moore' : 'acceptor']),
    );
  }

  const spelt = machines.every((machine) => isSpelt(machine, role));
  const input = word(counterexample, spelt, context.lang);
  context.print(counterexample.length > 0 ? say.differ(input) : say.differAtOnce);
  const rows = runs.map((each, at) => [
    `  ${plain(files[at] ?? '')}`,
    ...describeRun(context, each, role),
  ]);
  for (const line of table(rows, 'lll')) context.print(line);
};

/** An input without its draft. */
interface Outline extends Omit<Input, 'draft'> {
  readonly read: () => Input;
}

/**
 * Both automata in one role, or the problems of both. Each file has a say in the role, and two of
 * the largest drafts do not fit in memory together, so each is read for its outline and then again.
 */
async function loadBoth(
  context: Context,
  flags: ReadFlags,
  files: readonly string[],
): Promise<{ machines: Automaton[]; role: Role; problems: Problem[] }> {
  const { host } = flags;
  const inputs: Outline[] = [];
  const machines: Automaton[] = [];
  const problems: Problem[] = [];
  const note = (error: unknown): void => void problems.push(...problemsOf(error));
  for (const file of files) await outlineOf(file, flags).then((it) => inputs.push(it), note);

  const role = {
    dialect: host?.dialect,
    controller: inputs.some((input) => input.role.controller),
  };
  const unused = inputs[0]?.unused.filter((symbol) => inputs[1]?.unused.includes(symbol)) ?? [];
  for (const [at, { file, role: own, read }] of inputs.entries()) {
    if (host && own.controller !== role.controller)
      context.report('warning', [host.warning('readAsController', file)]);
    const build = (): Automaton =>
      automatonOf(context, { ...read(), role, unused: at > 0 ? unused : [] }, flags);
    await interruptibly(build).then((it) => machines.push(it), note);
  }
  return { machines, role, problems };
}

async function outlineOf(file: string, flags: ReadFlags): Promise<Outline> {
  const read = await openInput(file, flags);
  const { role, unused } = await interruptibly(read);
  return { file, role, unused, read };
}

/** Under `--json` the report is this command's own, with the usual `error` in it. */
function refuse(context: Context, problems: readonly Problem[]): void {
  const [first] = problems;
  if (!context.json || !first) throw new FliperamaError(problems);
  process.exitCode = 1;
  context.report('error', problems);
  const error = { code: first.code, message: describeProblem(first), problems };
  context.printJson({ equivalent: false, counterexample: null, error });
}
