/** Names, words and paths as the terminal shows them: safe, short, and with their spaces visible. */
import type { Role } from '@fliperama/automata';
import type { Run } from '@fliperama/automata/analysis';
import { quote, type Lang } from '@fliperama/common';
import type { Context } from '../shell/context.ts';
import { plain } from '../shell/plain.ts';
import { analysisWords } from './words/index.ts';

const MAX_LISTED = 24;

/** A state or a symbol, quoted only if it would blur into what is around it. */
export function name(text: string): string {
  return plain(/^([^\s,"]{1,60}|[{(][^\s"]{1,200}[})])$/u.test(text) ? text : quote(text));
}

/** The first few names, with a count of the rest. */
export function list(names: readonly string[], lang: Lang): string {
  const say = analysisWords[lang];
  const shown = names.slice(0, MAX_LISTED).map(name).join(', ') || say.none;
  return names.length > MAX_LISTED ? `${shown} ${say.more(names.length - MAX_LISTED)}` : shown;
}

/** An input as `automaton run` takes it. */
export function word(symbols: readonly string[], spelt: boolean, lang: Lang): string {
  if (symbols.length === 0) return analysisWords[lang].emptyWord;
  const text = symbols.join(spelt ? '' : ' ');
  return plain(/[\sε]/.test(text) ? JSON.stringify(text) : text);
}

/** The items as names. A long list loses its middle. */
function abridge(items: readonly string[]): string[] {
  const half = MAX_LISTED / 2;
  if (items.length <= MAX_LISTED) return items.map(name);
  return [...items.slice(0, half).map(name), '…', ...items.slice(-half).map(name)];
}

/** A run in two cells: what came of it, and its path. */
export function describeRun({ lang, colors }: Context, run: Run, role: Role): [string, string] {
  const say = analysisWords[lang];
  const { path, accepted, moves, outputs, stuckOn } = run;
  const end = stuckOn === undefined ? '' : ` (${say.stuck(plain(quote(stuckOn)))})`;
  const steps = abridge(path).join(' → ') + end;
  if (role.controller) return [say.moves(moves), steps];
  const verdict = accepted ? colors.green(say.accepted) : colors.red(say.rejected);
  if (!outputs) return [verdict, steps];
  return [say.outputs(abridge(outputs).join(' ')) + (accepted ? `, ${verdict}` : ''), steps];
}
