/** Writes our JSON format, laid out to be edited by hand. */
import { FliperamaError } from '@fliperama/common';
import { isMoore, type Automaton } from '../../automaton/automaton.ts';
import type { Role } from '../../automaton/dialect.ts';
import type { Draft, DraftState } from '../../automaton/draft.ts';
import { draftProblem as fault, fileProblem as problem } from '../../problems.ts';
import {
  fileOf,
  targetsOf,
  unusedSymbols,
  withWholeSymbols,
  writable,
  type Targets,
} from '../writing.ts';

/** A JSON object has each key once, and a transition lies inside its state. */
const beyondJson = ['two-starts', 'repeated-state', 'missing-source'];

/** A state that fits in this many characters takes one line. */
const LINE_LENGTH = 100;

const json = JSON.stringify;

/**
 * The JSON file of an automaton or a draft. Refuses a draft that JSON cannot hold faithfully.
 * In a controller every state gets `moves`, so that even one with none reads back as one.
 * JSON's symbols are whole, so an acceptor's word labels are spelt out.
 */
export function writeJson(machine: Automaton | Draft, role: Role = {}): string {
  // A controller is never nondeterministic, so its file stays one that the first release reads.
  const strict = !!role.dialect && role.controller !== false;
  const faults = strict ? [...beyondJson, 'nondeterministic'] : beyondJson;
  const draft = writable(withWholeSymbols(machine, role), 'JSON', faults, role);
  const targets = targetsOf(draft);
  if (strict) refuseClash(targets);
  // A controller that was drawn as a Moore machine has its outputs among its moves.
  const controller = role.controller ?? (isMoore(draft) && role.dialect?.recognises(draft));
  const states = draft.states.map((it) =>
    controller ? { ...it, moves: it.moves ?? [], output: undefined } : it,
  );
  return fileOf(lines({ ...draft, states }, targets));
}

/** The file has the oldest format that holds it. */
function* lines(draft: Draft, targets: Targets): Generator<string> {
  const { name, starts, states } = draft;
  const declared = unusedSymbols(draft).length > 0;
  const lists = [...targets.values()].some((row) => [...row.values()].some((to) => to.length > 1));
  yield `{\n  "format": ${declared || lists || isMoore(draft) ? 2 : 1},`;
  if (name) yield `  "name": ${json(name)},`;
  if (declared) yield `  "alphabet": ${listText(draft.alphabet ?? [])},`;
  for (const start of starts) yield `  "start": ${json(start)},`;
  yield '  "states": {';
  for (const [at, state] of states.entries()) {
    yield (
      stateText(state, targets.get(state.name) ?? new Map()) + (at < states.length - 1 ? ',' : '')
    );
  }
  yield '  }\n}';
}

const listText = (items: readonly string[]): string =>
  `[${items.map((it) => json(it)).join(', ')}]`;

function stateText(
  { name, moves, accepting, output, x, y }: DraftState,
  row: ReadonlyMap<string, readonly string[]>,
): string {
  const on = [...row].map(
    ([symbol, to]) => `${json(symbol)}: ${to.length > 1 ? listText(to) : json(to[0])}`,
  );
  const fields = [
    moves && `"moves": ${listText(moves)}`,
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
function refuseClash(targets: Targets): void {
  for (const [state, row] of targets) {
    for (const [symbol, [other = '', to]] of row) {
      if (to === undefined) continue;
      const clash = fault(
        'nondeterministic',
        { from: state, symbol, to, other },
        { state, symbol },
      );
      throw new FliperamaError([problem('cannot-write', 'JSON'), clash]);
    }
  }
}
