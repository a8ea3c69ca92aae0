/** Names, words and paths as the terminal shows them: safe, short, and with their spaces visible. */
import type { Lang } from '@fliperama/common';
import { quote } from '@fliperama/common/internal';
import type { Role } from '@fliperama/pacman-dfa';
import type { Run } from '@fliperama/pacman-dfa/analysis';
import { analysisWords } from '@fliperama/pacman-dfa/internal/words';
import type { Context } from '../shell/context.ts';
import { plain } from '../shell/plain.ts';

const MAX_LISTED = 24;

/** A state or a symbol, quoted only if it would blur into what is around it. */
export function name(text: string): string {
  return plain(/^[^\s,"]{1,60}$/u.test(text) ? text : quote(text));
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

/** A run in two cells: what came of it, and its path. A long path loses its middle. */
export function describeRun({ lang, colors }: Context, run: Run, role: Role): [string, string] {
  const say = analysisWords[lang];
  const { path, accepted, moves, stuckOn } = run;
  const half = MAX_LISTED / 2;
  const steps =
    path.length > MAX_LISTED
      ? [...path.slice(0, half).map(name), '…', ...path.slice(-half).map(name)]
      : path.map(name);
  const verdict = accepted ? colors.green(say.accepted) : colors.red(say.rejected);
  const end = stuckOn === undefined ? '' : ` (${say.stuck(plain(quote(stuckOn)))})`;
  return [role === 'ghost' ? say.moves(moves) : verdict, steps.join(' → ') + end];
}
