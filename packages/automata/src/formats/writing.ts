/** What the writers share: a file is written only if it will read back as the same machine. */
import { FliperamaError, MEGABYTE } from '@fliperama/common';
import { MISSING, type Automaton } from '../automaton/automaton.ts';
import type { Role } from '../automaton/dialect.ts';
import { draftOf, type Draft } from '../automaton/draft.ts';
import { MAX_AUTOMATON_BYTES, checkSize } from '../automaton/limits.ts';
import { examine } from '../automaton/validate.ts';
import { fileProblem as problem } from '../problems.ts';

const SHORTEST_TRANSITION = '"a": "b", ';

function refuse(): never {
  throw new FliperamaError(problem('output-too-large', MAX_AUTOMATON_BYTES / MEGABYTE));
}

/** Refuses more transitions than any file could hold, before a list of them fills the memory. */
export function checkFits({ table }: Automaton): void {
  const transitions = table.filter((target) => target !== MISSING).length;
  if (transitions * SHORTEST_TRANSITION.length > MAX_AUTOMATON_BYTES) refuse();
}

/** The machine as a draft. Refuses a draft with one of the faults that `format` cannot hold. */
export function writable(
  machine: Automaton | Draft,
  format: string,
  faults: readonly string[],
  { dialect }: Role,
): Draft {
  if ('table' in machine) {
    checkSize(machine.states.length, machine.alphabet.length);
    checkFits(machine);
    return draftOf(machine);
  }
  // A fault past the listed ones might be of any kind.
  const found = examine({ ...machine, problems: [] }, { dialect }).problems.filter(
    ({ code }) => faults.includes(code) || code === 'more-problems',
  );
  if (found.length > 0) throw new FliperamaError([problem('cannot-write', format), ...found]);
  return machine;
}

/** Joins lines into a file. Stops as soon as that is too large to be read again. */
export function fileOf(lines: Iterable<string>): string {
  let text = '';
  for (const line of lines) if ((text += `${line}\n`).length > MAX_AUTOMATON_BYTES) refuse();
  return bytesOf(text) > MAX_AUTOMATON_BYTES ? refuse() : text;
}

/** The size in UTF-8. Each half of a surrogate pair stands for two of its four bytes. */
function bytesOf(text: string): number {
  let bytes = text.length;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code >= 0x80) bytes += code < 0x800 || (code >= 0xd800 && code <= 0xdfff) ? 1 : 2;
  }
  return bytes;
}
