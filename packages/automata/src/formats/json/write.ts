/** Writes our JSON format, laid out to be edited by hand. */
import { FliperamaError } from '@fliperama/common';
import { spellOut } from '../../analysis/spell-out.ts';
import { isMoore, type Automaton, type Transition } from '../../automaton/automaton.ts';
import { controllerOf, type Role } from '../../automaton/dialect.ts';
import type { Draft, DraftState } from '../../automaton/draft.ts';
import { draftProblem as fault, fileProblem as problem } from '../../problems.ts';
import { fileOf, writable } from '../writing.ts';

/** A JSON object has each key once, and a transition lies inside its state. */
const beyondJson = ['two-starts', 'repeated-state', 'missing-source', 'nondeterministic'];

/** A state that fits in this many characters takes one line. */
const LINE_LENGTH = 100;

const json = JSON.stringify;

/**
 * The JSON file of an automaton or a draft. Refuses a draft that JSON cannot hold faithfully.
 * In a controller every state gets `moves`, so that even one with none reads back as one.
 * JSON's symbols are whole, so an acceptor's word labels are spelt out.
 */
export function writeJson(machine: Automaton | Draft, role: Role = {}): string {
  const draft = writable(
    'table' in machine && !controllerOf(role) ? spellOut(machine) : machine,
    'JSON',
    beyondJson,
    role,
  );
  // A controller that was drawn as a Moore machine has its outputs among its moves.
  const controller = role.controller ?? (isMoore(draft) && role.dialect?.recognises(draft));
  const states = draft.states.map((it) =>
    controller ? { ...it, moves: it.moves ?? [], output: undefined } : it,
  );
  return fileOf(lines({ ...draft, states }));
}

function* lines({ name, starts, states, transitions }: Draft): Generator<string> {
  const rows = new Map(states.map((state) => [state.name, [] as Transition[]]));
  for (const transition of transitions) rows.get(transition.from)?.push(transition);
  yield `{\n  "format": ${isMoore({ states }) ? 2 : 1},`;
  if (name) yield `  "name": ${json(name)},`;
  for (const start of starts) yield `  "start": ${json(start)},`;
  yield '  "states": {';
  for (const [at, state] of states.entries()) {
    yield stateText(state, rows.get(state.name) ?? []) + (at < states.length - 1 ? ',' : '');
  }
  yield '  }\n}';
}

function stateText(
  { name, moves, accepting, output, x, y }: DraftState,
  row: Transition[],
): string {
  const on = [...targetsOf(row)].map(([symbol, to]) => `${json(symbol)}: ${json(to)}`);
  const fields = [
    moves && `"moves": [${moves.map((move) => json(move)).join(', ')}]`,
    accepting && '"accepting": true',
    output && `"output": ${json(output)}`,
    Number.isFinite(x) && Number.isFinite(y) && `"x": ${x}, "y": ${y}`,
    on.length > 0 && `"on": { ${on.join(', ')} }`,
  ].filter(Boolean);
  const key = `    ${json(name)}:`;
  const line = fields.length > 0 ? `${key} { ${fields.join(', ')} }` : `${key} {}`;
  return line.length < LINE_LENGTH ? line : `${key} {\n      ${fields.join(',\n      ')}\n    }`;
}

/** The gate sees no clash between two empty moves or two missing targets, but they share a key. */
function targetsOf(row: readonly Transition[]): Map<string, string> {
  const targets = new Map<string, string>();
  for (const transition of row) {
    const { from: state, symbol, to } = transition;
    const other = targets.get(symbol) ?? to;
    if (other !== to) {
      const clash = fault('nondeterministic', { ...transition, other }, { state, symbol });
      throw new FliperamaError([problem('cannot-write', 'JSON'), clash]);
    }
    targets.set(symbol, to);
  }
  return targets;
}
