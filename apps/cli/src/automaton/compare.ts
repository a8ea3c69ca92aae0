/** `automaton compare`: equivalence, or a shortest input on which two automata differ. */
import type { Role } from '@fliperama/automata';
import {
  compare,
  isSpelt,
  onEqualTerms,
  run as follow,
  type Comparison,
  type Run as Outcome,
} from '@fliperama/automata/analysis';
import { compareLanguages, runWord, type Language } from '@fliperama/automata/languages';
import { FliperamaError, describeProblem, problemsOf, type Problem } from '@fliperama/common';
import type { Run } from '../shell/command.ts';
import type { Context } from '../shell/context.ts';
import { interruptibly } from '../shell/exit.ts';
import { table } from '../shell/layout.ts';
import { plain } from '../shell/plain.ts';
import type { ReadFlags } from './flags.ts';
import { languageOfInput, nameOf, openInput, renamingOf, roleName, type Input } from './load.ts';
import { describeRun, word } from './text.ts';
import { analysisWords } from './words/index.ts';

/** Exits 1 unless they are equivalent. */
export const run: Run<ReadFlags> = async (context, flags, files) => {
  // Wrong usage is refused before it could be taken for a fault of the files.
  renamingOf(flags.symbols);
  const { role, problems, machines } = await loadBoth(context, flags, files);
  const [first, second] = machines;
  if (!first || !second) return refuse(context, problems);

  const { spelt, runs, ...comparison } = await interruptibly(() => contrast(first, second, role));
  const { counterexample } = comparison;
  const names = files.map((file) => plain(nameOf(file)));
  const differ = !role.controller && runs[0]?.accepted !== runs[1]?.accepted;
  const taker = differ ? runs.findIndex(({ accepted }) => accepted) : -1;
  const say = analysisWords[context.lang];
  if (counterexample) process.exitCode = 1;
  if (context.json) {
    const acceptedBy = ['first', 'second'][taker] ?? null;
    return context.printJson({ ...comparison, acceptedBy, role: roleName(role), runs });
  }
  if (!counterexample) {
    const hosted = role.controller ? flags.host?.words[context.lang].same : undefined;
    const moore = machines.some(({ kind }) => kind === 'moore');
    return context.print(context.colors.green(hosted ?? say.same[moore ? 'moore' : 'acceptor']));
  }

  const input = word(counterexample, spelt, context.lang);
  context.print(counterexample.length > 0 ? say.differ(input) : say.differAtOnce);
  const rows = runs.map((each, at) => [`  ${names[at]}`, ...describeRun(context, each, role)]);
  for (const line of table(rows, 'lll')) context.print(line);
};

/** A comparison, what each machine does with its counterexample, and whether that needs no spaces. */
function contrast(
  first: Language,
  second: Language,
  role: Role,
): Comparison & { runs: Outcome[]; spelt: boolean } {
  if ('automaton' in first && 'automaton' in second) {
    const machines = onEqualTerms([first.automaton, second.automaton]);
    const comparison = compare(first.automaton, second.automaton, role);
    const symbols = comparison.counterexample;
    const runs = symbols ? machines.map((machine) => follow(machine, symbols, role)) : [];
    return { ...comparison, runs, spelt: machines.every((machine) => isSpelt(machine, role)) };
  }
  const comparison = compareLanguages(first, second);
  const symbols = comparison.counterexample;
  // The comparison has the last word: it may have spelt out symbols that a run takes whole.
  const outcome = (language: Language, at: number): Outcome => {
    const run = runWord(language, symbols ?? []);
    const { acceptedBy } = comparison;
    return acceptedBy ? { ...run, accepted: acceptedBy === (at === 0 ? 'first' : 'second') } : run;
  };
  const runs = symbols ? [first, second].map(outcome) : [];
  return { ...comparison, runs, spelt: !symbols?.some((symbol) => [...symbol].length > 1) };
}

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
): Promise<{ machines: Language[]; role: Role; problems: Problem[] }> {
  const { host } = flags;
  const inputs: Outline[] = [];
  const machines: Language[] = [];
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
    const build = (): Language =>
      languageOfInput(context, { ...read(), role, unused: at > 0 ? unused : [] }, flags);
    await interruptibly(build).then((it) => machines.push(it), note);
  }
  return { machines, role, problems };
}

async function outlineOf(file: string, flags: ReadFlags): Promise<Outline> {
  const read = await openInput(file, flags);
  const { role, unused } = await interruptibly(read);
  return { file: nameOf(file), role, unused, read };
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
