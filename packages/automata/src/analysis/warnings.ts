/** What is allowed in an automaton, but seldom meant. */
import type { Problem } from '@fliperama/common';
import { MISSING, isMoore, type Automaton } from '../automaton/automaton.ts';
import type { Draft } from '../automaton/draft.ts';
import { Findings } from '../automaton/findings.ts';
import type { Role } from '../automaton/gate.ts';
import { moves, recognise, suggest } from '../automaton/vocabulary.ts';
import { problem } from './problems.ts';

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
    if (role === 'acceptor') return;
    if (caption) warn(at, (state) => unreadMoves(state, caption));
    if (own.length === 0) warn(at, (state) => problem('no-moves', state));
  });

  // Staying put is how most ghosts are written, so their gaps get one warning between them.
  const others = role === 'ghost' ? gapped.length - 1 : undefined;
  for (const at of role === 'ghost' ? gapped.slice(0, 1) : gapped) {
    warn(at, (state) => {
      const row = rowOf(at);
      const symbols = alphabet.filter((_, column) => row[column] === MISSING);
      return problem('missing-transition', { state, symbols, others }, { symbol: symbols[0] });
    });
  }
  const rejectsAll =
    role === 'acceptor' && !isMoore(draft) && draft.states.every(({ accepting }) => !accepting);
  if (rejectsAll && problems.length === 0) findings.add(() => problem('no-accepting-state'));
  return findings.list();
}

/** What the file's reader had to interpret. A ghost's labels are never read as characters. */
export function readingWarnings({ warnings = [] }: Draft, role: Role): readonly Problem[] {
  return role === 'ghost' ? warnings.filter(({ code }) => code !== 'word-label') : warnings;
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

/** A warning for each JFLAP output or label that a ghost would take no moves from. */
export function captionWarnings(draft: Draft): Problem[] {
  const findings = new Findings();
  draft.states.forEach(({ name: state, caption }, at) => {
    if (!caption) return;
    findings.add(() => ({
      ...unreadMoves(state, caption),
      ...draft.placeOf?.(['states', at]),
      state,
    }));
  });
  return findings.list();
}

function unreadMoves(state: string, caption: string): Problem {
  const word = caption.split(/[\s,]+/).find((it) => it && !recognise(it, moves)) ?? caption;
  return problem('unread-moves', { state, caption, ...suggest(word, moves) });
}
