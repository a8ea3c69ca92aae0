/** From anything thrown to what a client is told. */
import { FliperamaError, type Problem } from '@fliperama/common';
import { STATUSES, onlineProblem, type Refusal } from '@fliperama/dive-core/internal/online';

/** The status of what the rules refuse. */
const UNPROCESSABLE = 422;

/** Makes the body and the status of a refusal. */
export type Refuse = (error: unknown) => { status: number; body: Refusal };

/** An unforeseen error goes to `report`, and the client learns only that there was one. */
export function refuser(maxBody: number, report: (error: unknown) => void): Refuse {
  const problemsIn = (error: unknown): readonly Problem[] => {
    if (error instanceof FliperamaError) return error.problems;
    // Fastify's own errors have a status.
    const { statusCode = 500 } = Object(error) as { statusCode?: number };
    if (statusCode === 413) return [onlineProblem('request-too-large', maxBody)];
    if (statusCode < 500) return [onlineProblem('bad-request', 'HTTP')];
    report(error);
    return [onlineProblem('server-error')];
  };
  return (error) => {
    const problems = problemsIn(error);
    const { code, message } = problems[0] as Problem;
    const status = STATUSES[code as keyof typeof STATUSES] ?? UNPROCESSABLE;
    return { status, body: { error: { code, message, problems } } };
  };
}
