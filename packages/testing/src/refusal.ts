/** Catches a refusal, for a test to look into. */
import { problemsOf, type Problem } from '@fliperama/common';

/** The problems that an attempt throws. It is an error if it throws none. */
export function refusal(attempt: () => unknown): readonly Problem[] {
  try {
    attempt();
  } catch (error) {
    return problemsOf(error);
  }
  throw new Error('Nothing was refused.');
}
