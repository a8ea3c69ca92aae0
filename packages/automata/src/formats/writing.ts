/** What the writers share: a file is written only if it will read back as the same machine. */
import { FliperamaError, MEGABYTE } from '@fliperama/common';
import { spellOut } from '../analysis/spell-out.ts';
import { MISSING, freshName, isMoore, isWord, type Automaton } from '../automaton/automaton.ts';
import { controllerOf, type Role } from '../automaton/dialect.ts';
import { draftOf, type Draft } from '../automaton/draft.ts';
import { MAX_AUTOMATON_BYTES, checkSize } from '../automaton/limits.ts';
import { charactersOf } from '../automaton/nfa.ts';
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
  { dialect, controller }: Role,
): Draft {
  if ('table' in machine) {
    checkSize(machine.states.length, machine.alphabet.length);
    checkFits(machine);
    // A controller's alphabet is its dialect's, and is never declared.
    return {
      ...draftOf(machine),
      alphabet: (controller ?? dialect) ? undefined : machine.alphabet,
    };
  }
  const nfa = !faults.includes('nondeterministic');
  // A fault past the listed ones might be of any kind.
  const found = examine({ ...machine, problems: [] }, { dialect }, nfa).problems.filter(
    ({ code }) => faults.includes(code) || code === 'more-problems',
  );
  if (found.length > 0) throw new FliperamaError([problem('cannot-write', format), ...found]);
  return machine;
}

/** For a format whose symbols are whole: an acceptor's labels such as `ab`, a character at a time. */
export function withWholeSymbols(machine: Automaton | Draft, role: Role): Automaton | Draft {
  if (controllerOf(role) || !machine.wordLabels) return machine;
  if ('table' in machine) return spellOut(machine);
  // Unless the role tells, a draft that has a dialect may be a controller, whose symbols are words.
  if (isMoore(machine) || (role.dialect && role.controller === undefined)) return machine;
  const states = [...machine.states];
  const taken = new Set(states.map(({ name }) => name));
  const transitions = machine.transitions.flatMap((transition) => {
    if (!isWord(transition.symbol)) return transition;
    let { from } = transition;
    return [...transition.symbol].map((symbol, at, all) => {
      const added = `${transition.from}.${states.length - machine.states.length + 1}`;
      const step = {
        from,
        symbol,
        to: at < all.length - 1 ? freshName(added, taken) : transition.to,
      };
      if (at < all.length - 1) checkSize(states.push({ name: step.to }), 0);
      from = step.to;
      return step;
    });
  });
  const alphabet = machine.alphabet && charactersOf(machine.alphabet);
  return { ...machine, states, transitions, alphabet, wordLabels: false, placeOf: undefined };
}

/** For each state and symbol, the states that it leads to. */
export type Targets = ReadonlyMap<string, ReadonlyMap<string, readonly string[]>>;

/** A draft's transitions, gathered by their source and their symbol, without repeats. */
export function targetsOf({ transitions }: Draft): Targets {
  const rows = new Map<string, Map<string, string[]>>();
  for (const { from, symbol, to } of transitions) {
    const row = rows.get(from) ?? new Map<string, string[]>();
    if (!row.get(symbol)?.push(to)) rows.set(from, row.set(symbol, [to]));
  }
  for (const row of rows.values())
    for (const [symbol, all] of row) if (all.length > 1) row.set(symbol, [...new Set(all)]);
  return rows;
}

/** The symbols that a draft declares, and that none of its transitions would tell of. */
export function unusedSymbols({ alphabet = [], transitions, wordLabels }: Draft): string[] {
  const labels = new Set<string>();
  for (const { symbol } of transitions) labels.add(symbol);
  const spelt = wordLabels ? charactersOf([...labels]) : [];
  return alphabet.filter((symbol) => !labels.has(symbol) && !spelt.includes(symbol));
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
