/** Tells what to do with a JFLAP file that reaches a reader of something else. */
import { FliperamaError, decodeText, type Source } from '@fliperama/common';
import { problem } from './problems.ts';

/** The text of a source. A JFLAP file is refused as one, and not as bad JSON or a bad maze. */
export function textUnlessJflap(source: Source, maxBytes: number): string {
  const text = decodeText(source, maxBytes);
  if (/^\s*</.test(text) && text.includes('<structure')) {
    throw new FliperamaError(problem('jflap-file'));
  }
  return text;
}
