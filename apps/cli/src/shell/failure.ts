/** Reports a failed command, and sets its exit code. */
import { FliperamaError, describeProblem, problemsOf, type Problem } from '@fliperama/common';
import type { Context } from './context.ts';
import { words } from './words/index.ts';

/** The command was called wrongly, as opposed to being given a bad file. It exits with 2. */
export class UsageError extends FliperamaError {}

/** Tells the user what was thrown, never with a stack trace. */
export function reportFailure(context: Context, error: unknown): void {
  const problems = problemsOf(error);
  process.exitCode = error instanceof UsageError ? 2 : 1;
  context.report('error', problems);
  if (error instanceof UsageError) process.stderr.write(`${words[context.lang].seeHelp}\n`);
  printError(context, problems);
}

/** Tells a script that a signal ended the command. A person knows already. */
export function reportStop(context: Context, signal: string): void {
  printError(context, [{ code: 'interrupted', message: `Stopped by ${signal}.` }]);
}

function printError(context: Context, problems: readonly Problem[]): void {
  const [first] = problems;
  if (context.json && first) {
    context.printJson({ error: { code: first.code, message: describeProblem(first), problems } });
  }
}
