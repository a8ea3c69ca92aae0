/** Writes a transition table, in aligned columns, that reads back as the same machine. */
import { FliperamaError, defaultLang, type Lang } from '@fliperama/common';
import { isWord, type Automaton } from '../../automaton/automaton.ts';
import type { Role } from '../../automaton/dialect.ts';
import type { Draft, DraftState } from '../../automaton/draft.ts';
import { tableProblem as problem } from '../../problems.ts';
import { tableWords } from '../../words/index.ts';
import { NO_MOVES } from '../jflap/labels.ts';
import { fileOf, targetsOf, withWholeSymbols, writable } from '../writing.ts';
import { isSymbolHeading } from './read.ts';
import { readMarks, tokenize } from './tokens.ts';

/** A transition lies in its state's row, and a mark stands before a row's name. */
const beyondTables = ['unknown-start', 'repeated-state', 'missing-source'];
/** A longer cell pushes its own row aside, and not every row. */
const WIDEST_COLUMN = 60;

/** The table of an automaton or a draft. Outputs, or a controller's moves, take a last column. */
export function writeTable(
  machine: Automaton | Draft,
  { lang = defaultLang, ...role }: Role & { readonly lang?: Lang } = {},
): string {
  const draft = writable(
    withWholeSymbols(machine, role),
    tableWords[lang].title,
    beyondTables,
    role,
  );
  const used = new Set(draft.transitions.map(({ symbol }) => symbol));
  const symbols = [...new Set([...(draft.alphabet ?? []), ...used])].filter(Boolean);
  if (!draft.alphabet && !symbols.some(isWord)) symbols.sort();
  if (used.has('')) symbols.push('');
  const targets = targetsOf(draft);
  const names = new Set(draft.states.map(({ name }) => name));
  const setNames = draft.states.some(({ name }) => name.startsWith('{'));
  const outputOf = ({ moves = [], output }: DraftState): string | undefined =>
    role.controller ? moves.join(', ') || NO_MOVES : output;
  const outputs = draft.states.some(outputOf);

  const heading = symbols.map((it) => (it ? checked(it, isSymbolHeading(it), true) : 'ε'));
  const rows = draft.states.map((state) => {
    const { name, accepting } = state;
    const output = outputOf(state);
    return [
      (draft.starts.includes(name) ? '->' : '') + (accepting ? '*' : ''),
      checked(name, name !== '' && readMarks(name).name === name),
      ...symbols.map((symbol) => cellOf(targets.get(name)?.get(symbol) ?? [], names, setNames)),
      ...(outputs ? [output ? checked(output, !/^[-–—]$/.test(output)) : '-'] : []),
    ];
  });
  return fileOf(
    aligned([['', 'δ', ...heading, ...(outputs ? [tableWords[lang].output] : [])], ...rows]),
  );
}

/** The text as a cell, in quotes if it needs them. Refuses one that would be read as something else. */
function checked(text: string, sound = true, heading = false): string {
  if (!sound || /[\p{Cc}\p{Cs}\u2028\u2029]/u.test(text) || text.length > 10_000)
    throw new FliperamaError(problem('table-unwritable', text));
  const { tokens } = tokenize(`${text} x`, 0, 2, heading);
  const whole = tokens[0]?.text === text && !/"|^(\/\/|[-=+:]+$)/.test(text);
  return whole ? text : `"${text.replaceAll('"', '""')}"`;
}

function cellOf(targets: readonly string[], names: ReadonlySet<string>, setNames: boolean): string {
  const [only = ''] = targets;
  if (targets.length === 0) return ['-', '–', '--'].find((dash) => !names.has(dash)) ?? '---';
  if (targets.length === 1) return checked(only);
  const set = `{${targets.map(memberOf).join(',')}}`;
  // A state may be named for this very set. A member written twice tells the two apart.
  return setNames ? `${set.slice(0, -1)},${memberOf(only)}}` : set;
}

/** A name inside a set. It also needs quotes if a bracket of its own would close the set. */
function memberOf(name: string): string {
  const text = checked(name);
  return tokenize(`{${text},x}`, 0, 2).tokens.length > 1 ? `"${text}"` : text;
}

function* aligned(rows: readonly (readonly string[])[]): Generator<string> {
  const widths: number[] = [];
  for (const row of rows)
    row.forEach(({ length }, column) => {
      widths[column] = Math.max(widths[column] ?? 0, length > WIDEST_COLUMN ? 0 : length);
    });
  for (const [marks = '', ...cells] of rows) {
    const padded = cells.map((cell, at) => cell.padEnd(widths[at + 1] ?? 0));
    yield `${marks.padStart(widths[0] ?? 0)} ${padded.join('  ')}`.trimEnd();
  }
}
