/** What is allowed in an automaton, but seldom meant. */
import { quote, type Problem } from '@fliperama/common';
import { MISSING, isMoore, type Automaton } from '../automaton/automaton.ts';
import type { Draft } from '../automaton/draft.ts';
import { Findings } from '../automaton/limits.ts';
import { checkProblem as problem } from '../problems.ts';
import { controllerOf, type Dialect, type Role } from '../automaton/dialect.ts';
import { recognise, suggest } from '../automaton/vocabulary.ts';

const MAX_NAMED = 6;

/** The warnings of a draft, given what the gate made of it. None repeats one of its `problems`. */
export function warningsOf(
  draft: Draft,
  automaton: Automaton,
  role: Role,
  problems: readonly Problem[],
): Problem[] {
  const findings = new Findings();
  const warn = (at: number, word: (state: string) => Problem): void =>
    findings.add(() => {
      const state = draft.states[at]?.name ?? '';
      return { ...word(state), ...draft.placeOf?.(['states', at]), state };
    });
  const dialect = controllerOf(role);
  const faulty = new Set(problems.map(({ state }) => state));
  const reached = reachedStates(draft);
  const { alphabet, table } = automaton;
  const rowOf = (at: number): Int32Array =>
    table.subarray(at * alphabet.length, (at + 1) * alphabet.length);
  const gapped: number[] = [];

  draft.states.forEach(({ name, moves: own = [], caption }, at) => {
    if (reached && !reached.has(name)) warn(at, (state) => problem('unreachable-state', state));
    if (faulty.has(name)) return;
    if (rowOf(at).includes(MISSING)) gapped.push(at);
    if (!dialect) return;
    if (caption) warn(at, (state) => unreadMoves(state, caption, dialect));
    if (own.length === 0) warn(at, (state) => dialect.problem('no-moves', state));
  });

  // Controllers are mostly written with gaps, so those get one warning between them.
  for (const at of dialect ? gapped.slice(0, 1) : gapped) {
    warn(at, (state) => {
      const row = rowOf(at);
      const symbols = alphabet.filter((_, column) => row[column] === MISSING);
      const named = symbols.slice(0, MAX_NAMED);
      const gap = {
        state,
        symbols: named.map(quote).join(', '),
        more: symbols.length - named.length,
      };
      const place = { symbol: symbols[0] };
      return dialect
        ? dialect.problem('missing-transition', { ...gap, others: gapped.length - 1 }, place)
        : problem('missing-transition', gap, place);
    });
  }
  const rejectsAll =
    !dialect && !isMoore(draft) && draft.states.every(({ accepting }) => !accepting);
  if (rejectsAll && problems.length === 0) findings.add(() => problem('no-accepting-state'));
  return findings.list();
}

/** What the file's reader had to interpret. A controller's labels are never read as characters. */
export function readingWarnings({ warnings = [] }: Draft, role: Role): readonly Problem[] {
  return controllerOf(role) ? warnings.filter(({ code }) => code !== 'word-label') : warnings;
}

/** Along every arrow, faulty or not. With no start there is nothing to tell. */
function reachedStates({ starts, states, transitions }: Draft): Set<string> | undefined {
  const targets = new Map(states.map(({ name }) => [name, [] as string[]]));
  for (const { from, to } of transitions) {
    const row = targets.get(from);
    if (row?.at(-1) !== to) row?.push(to);
  }
  const reached = new Set(starts.filter((start) => targets.has(start)));
  for (const state of reached) for (const target of targets.get(state) ?? []) reached.add(target);
  return reached.size > 0 ? reached : undefined;
}

/** A warning for each JFLAP output or label that a controller would take no moves from. */
export function captionWarnings(draft: Draft, dialect: Dialect): Problem[] {
  const findings = new Findings();
  draft.states.forEach(({ name: state, caption }, at) => {
    if (!caption) return;
    findings.add(() => ({
      ...unreadMoves(state, caption, dialect),
      ...draft.placeOf?.(['states', at]),
      state,
    }));
  });
  return findings.list();
}

function unreadMoves(state: string, caption: string, dialect: Dialect): Problem {
  const { moves } = dialect;
  const word = caption.split(/[\s,]+/).find((it) => it && !recognise(it, moves)) ?? caption;
  return dialect.problem('unread-moves', {
    state,
    moves: moves.words,
    caption,
    ...suggest(word, moves),
  });
}
