/** Writes Graphviz's DOT language. */
import { MISSING, type Automaton } from '../automaton/automaton.ts';

/** Text that Graphviz shows as it is, with a line for each argument. */
function label(...lines: string[]): string {
  const escaped = lines.map((line) =>
    line
      .replace(/\p{Cc}/gu, (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, '0')}`)
      .replace(/["\\]/g, '\\$&')
      .replaceAll('&', '&amp;'),
  );
  return `"${escaped.join('\\n')}"`;
}

/** A symbol that would blur into the list around it is quoted. */
const listed = (symbol: string): string => (/[\s,]/.test(symbol) ? `'${symbol}'` : symbol);

/** The state diagram, with the symbols of parallel transitions on one arrow. */
export function writeDot({ name, states, start, alphabet, table }: Automaton): string {
  const nodes = states.map(({ name: state, moves, accepting }, at) => {
    const text = moves.length > 0 ? label(state, moves.join(', ')) : label(state);
    return `  ${at} [label=${text}${accepting ? ', peripheries=2' : ''}];`;
  });
  const edges = states.flatMap((_, from) => {
    const arrows = new Map<number, string[]>();
    alphabet.forEach((symbol, column) => {
      const to = table[from * alphabet.length + column] as number;
      if (to !== MISSING && !arrows.get(to)?.push(listed(symbol))) arrows.set(to, [listed(symbol)]);
    });
    return [...arrows].map(([to, all]) => `  ${from} -> ${to} [label=${label(all.join(', '))}];`);
  });
  const head = [`digraph ${label(name)} {`, '  rankdir=LR;', '  start [shape=point];'];
  return [...head, ...nodes, `  start -> ${start};`, ...edges, '}', ''].join('\n');
}
