/** Writes Graphviz's DOT language. */
import { MISSING, type Automaton } from '../automaton/automaton.ts';
import type { Draft } from '../automaton/draft.ts';

/** Graphviz takes no quoted string over 16,384 bytes, and a character may need eight. */
const LONGEST_PIECE = /[^]{1,2000}/gu;
const LONGEST_UNBROKEN_LINE = 400;

const escape = (text: string): string =>
  text
    .replace(/\p{Cc}/gu, (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, '0')}`)
    .replace(/["\\]/g, '\\$&')
    .replaceAll('&', '&amp;');

/** Lines that Graphviz shows as they are. Long text is written as strings with `+` between. */
function quoted(lines: readonly string[]): string {
  const strings = lines.map((line) => (line.match(LONGEST_PIECE) ?? []).map(escape).join('" + "'));
  const long = lines.join('').length > LONGEST_UNBROKEN_LINE;
  return `"${strings.join(long ? '\\n" + "' : '\\n')}"`;
}

/** Graphviz cannot place a very wide label either, so a long line is folded into a rough square. */
function label(...lines: string[]): string {
  return quoted(
    lines.flatMap((line) => {
      if (line.length <= LONGEST_UNBROKEN_LINE) return [line];
      const width = Math.ceil(Math.sqrt(2 * line.length));
      return line.match(new RegExp(`[^]{1,${width}}(?: |$)|[^]{1,${width}}`, 'gu')) ?? [];
    }),
  );
}

/** A symbol that would blur into the list around it is quoted. */
const listed = (symbol: string): string => (/[\s,]/.test(symbol) ? `'${symbol}'` : symbol);

/** The state diagram of an automaton or a draft, with the symbols of parallel transitions on one arrow. */
export function writeDot(machine: Automaton | Draft): string {
  const { name, states } = machine;
  const nodes = states.map(({ name: state, moves = [], accepting, output }, at) => {
    const result = output ? `/ ${output}` : moves.join(', ');
    const text = result ? label(state, result) : label(state);
    return `  ${at} [label=${text}${accepting ? ', peripheries=2' : ''}];`;
  });
  const { starts, stepsFrom } = 'table' in machine ? graphOfTable(machine) : graphOfDraft(machine);
  const edges = states.flatMap((_, from) => {
    const arrows = new Map<number, string[]>();
    for (const [symbol, to] of stepsFrom(from))
      if (to !== MISSING && !arrows.get(to)?.push(listed(symbol))) arrows.set(to, [listed(symbol)]);
    return [...arrows].map(([to, all]) => `  ${from} -> ${to} [label=${label(all.join(', '))}];`);
  });
  const head = [`digraph ${quoted([name])} {`, '  rankdir=LR;', '  start [shape=point];'];
  const entries = starts.map((start) => `  start -> ${start};`);
  return [...head, ...nodes, ...entries, ...edges, '}', ''].join('\n');
}

type Step = readonly [symbol: string, to: number];

/** A machine's transitions, by the indices of its states. */
interface Graph {
  readonly starts: readonly number[];
  readonly stepsFrom: (state: number) => readonly Step[];
}

function graphOfTable({ start, alphabet, table }: Automaton): Graph {
  const stepsFrom = (state: number): Step[] =>
    alphabet.map((symbol, column) => [symbol, table[state * alphabet.length + column] as number]);
  return { starts: [start], stepsFrom };
}

function graphOfDraft({ starts, states, transitions }: Draft): Graph {
  const indices = new Map(states.map(({ name }, at) => [name, at]));
  const rows = states.map((): Step[] => []);
  for (const { from, symbol, to } of transitions)
    rows[indices.get(from) ?? MISSING]?.push([symbol || 'ε', indices.get(to) ?? MISSING]);
  return {
    starts: starts.flatMap((name) => indices.get(name) ?? []),
    stepsFrom: (state) => rows[state] ?? [],
  };
}
