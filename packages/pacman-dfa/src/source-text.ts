/** The text of a maze's or a ghost's file. */
import { FliperamaError, decodeText, defineProblems, type Source } from '@fliperama/common';
import { ghostProblems } from './words/index.ts';

const problem = defineProblems(ghostProblems);

/** The text of a source. A JFLAP file is refused as one, and not as bad JSON or a bad maze. */
export function textUnlessJflap(source: Source, maxBytes: number): string {
  const text = decodeText(source, maxBytes);
  if (/^\s*</.test(text) && text.includes('<structure')) {
    throw new FliperamaError(problem('jflap-file'));
  }
  return text;
}
