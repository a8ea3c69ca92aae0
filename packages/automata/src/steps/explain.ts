/** Words a step as a lecturer would write it, for the terminal and the page alike. */
import { defaultLang, type Lang } from '@fliperama/common';
import { writeSet } from '../languages/run.ts';
import { stepWords } from '../words/index.ts';
import type { MachineStep, Step } from './step.ts';

/** A step in words. It holds users' names as they are, so a view must show it as text. */
export interface Explanation {
  readonly text: string;
  readonly table?: { readonly head: string[]; readonly rows: string[][] };
  /** The states that it is about, for a diagram to light up. */
  readonly states: readonly string[];
}

type Words = (typeof stepWords)[Lang];

/** A step's sentences, and its table if it has one. */
export function explainStep(step: Step, lang: Lang = defaultLang): Explanation {
  const words = stepWords[lang];
  const { heads } = words;
  const said = (
    text: string,
    states: readonly string[] = [],
    head: string[] = [],
    rows: string[][] = [],
  ): Explanation => ({ text, states, ...(rows.length > 0 && { table: { head, rows } }) });

  switch (step.type) {
    case 'machine':
      return said(words.machine[step.role], [], ...machineTable(step, words));
    case 'closures': {
      const rows = step.closures.map(({ state, closure }) => [state, writeSet(closure)]);
      return said(words.closures, [], [heads.state, heads.closure], rows);
    }
    case 'start-set':
      return said(words.startSet(step.state), step.members);
    case 'row': {
      const closes = step.moves.some(({ reached }) => reached);
      const head = [heads.symbol, heads.leadsTo, ...(closes ? [heads.closure] : []), heads.isNew];
      const rows = step.moves.map(({ symbol, reached, to, isNew }) => [
        symbol,
        ...(reached ? [writeSet(reached)] : []),
        to,
        isNew ? words.yes : words.no,
      ]);
      return said(words.row(step.state, step.accepting), step.members, head, rows);
    }
    case 'unreachable':
    case 'useless':
      return said(words[step.type](step.states.join(', ')), step.states);
    case 'rename': {
      const rows = step.names.map(({ from, to }) => [from, to]);
      return said(words.rename, [], [heads.state, heads.name], rows);
    }
    case 'dead-state':
      return said(words.deadState(step.state));
    case 'round': {
      const { round, splits } = step;
      const groups = step.groups.map(writeSet).join(' ');
      const later = splits.length > 0 ? words.round(round, groups) : words.lastRound(round);
      const rows = splits.map((it) => [writeSet(it.first), writeSet(it.second), it.word || 'ε']);
      const parted = [...new Set(splits.flatMap(({ first, second }) => [...first, ...second]))];
      const text = round === 0 ? words.firstRound(step.moore, groups) : later;
      return said(text, parted, [heads.these, heads.those, heads.word], rows);
    }
    case 'merge': {
      const rows = step.groups.map(({ state, members }) => [writeSet(members), state]);
      const merged = step.groups.flatMap(({ members }) => (members.length > 1 ? members : []));
      return said(words.merge, merged, [heads.group, heads.state], rows);
    }
    case 'operand':
      return said(step.second ? words.secondOperand : words.firstOperand);
    case 'rule': {
      const { operation, product, start } = step;
      const rule = words.rules[operation === 'union' && !product ? 'choice' : operation](start);
      return said(product ? `${words.product(start)} ${rule}` : rule);
    }
    case 'generalize': {
      const rows = step.edges.map(({ from, to, label }) => [from, to, label]);
      const text = words.generalize(step.start, step.end);
      return said(text, [], [heads.from, heads.to, heads.label], rows);
    }
    case 'eliminate': {
      const rows = step.edges.map(({ from, to, formula, label }) => [from, to, formula, label]);
      const head = [heads.from, heads.to, heads.label, heads.simplified];
      return said(words.eliminate(step.state), [step.state], head, rows);
    }
    case 'expression':
      return said(words.expression(step.text));
  }
}

function machineTable(
  { symbols, rows, deterministic }: MachineStep,
  { heads }: Words,
): [head: string[], rows: string[][]] {
  const moore = rows.some(({ output }) => output);
  const cell = (targets: readonly string[]): string =>
    targets.length > 0 && !deterministic ? writeSet(targets) : (targets[0] ?? '-');
  return [
    [heads.state, ...symbols.map((symbol) => symbol || 'ε'), ...(moore ? [heads.output] : [])],
    rows.map(({ state, start, accepting, targets, output = '' }) => [
      `${start ? '→' : ''}${accepting ? '*' : ''}${state}`,
      ...targets.map(cell),
      ...(moore ? [output] : []),
    ]),
  ];
}
