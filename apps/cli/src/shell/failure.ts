/** Reports a failed command, and sets its exit code. */
import { FliperamaError, describeProblem, problemsOf } from '@fliperama/common';
import type { Context } from './context.ts';
import { words } from './words.ts';

/** The command was called wrongly, as opposed to being given a bad file. It exits with 2. */
export class UsageError extends FliperamaError {}

/** Tells the user what was thrown, never with a stack trace. */
export function reportFailure(context: Context, error: unknown): void {
  const problems = problemsOf(error);
  const [first] = problems;
  process.exitCode = error instanceof UsageError ? 2 : 1;
  context.report('error', problems);
  if (error instanceof UsageError) process.stderr.write(`${words[context.lang].seeHelp}\n`);
  if (context.json && first) {
    context.printJson({ error: { code: first.code, message: describeProblem(first), problems } });
  }
}
