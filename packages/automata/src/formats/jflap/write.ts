/** Writes `.jff` files that JFLAP opens, and that read back here as the same machine. */
import { FliperamaError } from '@fliperama/common';
import { isMoore, type Automaton, type Point } from '../../automaton/automaton.ts';
import type { Draft, DraftState } from '../../automaton/draft.ts';
import { fileProblem as problem } from '../../problems.ts';
import { fileOf, unusedSymbols, writable } from '../writing.ts';
import { impliedLoops, labelsFor } from './arrows.ts';
import { NO_MOVES, isPlain, readMoves, unwrap } from './labels.ts';
import { NOT_XML } from './xml.ts';
import type { Dialect, Role } from '../../automaton/dialect.ts';
import { recognise } from '../../automaton/vocabulary.ts';

/** JFLAP knows states by id, and a text that is not all moves is read as none. */
const beyondJflap = [
  'unknown-start',
  'repeated-state',
  'missing-source',
  'missing-target',
  'unknown-move',
];

/**
 * The JFLAP file of an automaton or a draft: a Moore machine if it has outputs, or is a controller that
 * accepts nothing, and else a finite automaton. Refuses what JFLAP's format cannot hold faithfully.
 * Unless the role tells, it is a controller if its dialect recognises it.
 */
export function writeJff(machine: Automaton | Draft, role: Role = {}): string {
  return fileOf(lines(writable(machine, 'JFLAP', beyondJflap, role), role));
}

function escape(text: string): string {
  if (NOT_XML.test(text)) throw new FliperamaError(problem('unwritable-text', text));
  return text.replace(/[&<>"\t\n\r]/g, (character) => `&#${character.charCodeAt(0)};`);
}

const tag = (name: string, text: string, attributes = ''): string =>
  text ? `<${name}${attributes}>${escape(text)}</${name}>` : `<${name}/>`;

/** JFLAP ignores this attribute. It tells our reader to look for no list, range or default. */
const literal = (needed: boolean): string => (needed ? ' literal="true"' : '');

const movesOf = ({ moves = [] }: DraftState): string => moves.map((it) => it.trim()).join(', ');

function* lines(draft: Draft, { dialect, controller: asked }: Role): Generator<string> {
  const { name, starts, states } = draft;
  const controller =
    !!dialect && (asked ?? (dialect.recognises(draft) && hearsOnly(draft, dialect)));
  const role = controller ? dialect.name : 'acceptor';
  const moore = controller ? !states.some(({ accepting }) => accepting) : isMoore(draft);
  const outputs = moore
    ? states.map((it) => (controller ? movesOf(it) : (it.output ?? '')))
    : undefined;
  const points = pointsOf(states);
  // The role is named only where the reader would guess another.
  const written = states.map((state, id) => {
    const output = outputs?.[id] ?? '';
    return { ...state, output, moves: readMoves(output, dialect?.moves) ?? state.moves };
  });
  const misleading =
    dialect &&
    (asked !== undefined || moore) &&
    dialect.recognises({ ...draft, states: written }) !== controller;
  yield '<?xml version="1.0" encoding="UTF-8" standalone="no"?>\n<structure>';
  yield `\t${tag('type', moore ? 'moore' : 'fa')}`;
  yield `\t<automaton${name && ` name="${escape(name)}"`}${misleading ? ` role="${role}"` : ''}>`;
  for (const [id, state] of states.entries()) {
    const { x, y } = points[id] as Point;
    const output = outputs?.[id] ?? '';
    const moves = movesOf(state) || (readMoves(state.name, dialect?.moves) ? NO_MOVES : '');
    const children = [
      `<x>${x}</x><y>${y}</y>`,
      moves && !readMoves(output, dialect?.moves) && tag('label', moves),
      starts.includes(state.name) && '<initial/>',
      state.accepting && '<final/>',
      moore && tag('output', output),
    ].filter(Boolean);
    const exact = literal(state.name === '' || unwrap(output) !== output);
    yield `\t\t<state id="${id}" name="${escape(state.name)}"${exact}>${children.join('')}</state>`;
  }
  yield* transitionLines(draft, { dialect, controller }, points, outputs);
  // JFLAP passes over these, and our reader takes them for the rest of the alphabet.
  for (const symbol of unusedSymbols(draft)) yield `\t\t${tag('symbol', symbol)}`;
  yield '\t</automaton>\n</structure>';
}

const hearsOnly = ({ transitions }: Draft, { symbols }: Dialect): boolean =>
  [...new Set(transitions.map(({ symbol }) => symbol))].every((it) => recognise(it, symbols));

/** What is marked `added` is there for JFLAP's simulator, and our reader passes over it. */
function* transitionLines(
  draft: Draft,
  { dialect, controller }: Role,
  points: readonly Point[],
  outputs?: readonly string[],
): Generator<string> {
  const ids = new Map(draft.states.map((state, id) => [state.name, id]));
  const idOf = (state: string): number => ids.get(state) as number;
  const line = (from: number, read: string, to: number, mark = '', name = 'transition'): string => {
    // JFLAP sets a Moore state's output from the transitions into it, and blanks it without this.
    const output = outputs ? tag('transout', outputs[to] as string) : '';
    return `\t\t<${name}${mark}><from>${from}</from><to>${to}</to>${read}${output}</${name}>`;
  };
  const readOf = (symbol: string): string =>
    tag('read', symbol, literal(!isPlain(symbol, draft.wordLabels, dialect)));

  let freeId = ids.size;
  for (const { from, symbol, to } of draft.transitions) {
    const labels = outputs ? [symbol] : labelsFor(symbol);
    const [first = ''] = labels;
    if (labels.length === 1) {
      yield line(idOf(from), first === symbol ? readOf(symbol) : tag('read', first), idOf(to));
      continue;
    }
    // JFLAP reads the labels through states of their own, and we read the shortcut.
    yield line(idOf(from), tag('read', symbol, literal(true)), idOf(to), '', 'shortcut');
    const { x, y } = points[idOf(from)] as Point;
    let source = idOf(from);
    for (const [at, label] of labels.entries()) {
      const target = at < labels.length - 1 ? freeId++ : idOf(to);
      const place = `<x>${x + at * GRID_STEP}</x><y>${y + GRID_STEP / 2}</y>`;
      if (target >= ids.size) yield `\t\t<state id="${target}" added="detour">${place}</state>`;
      yield line(source, tag('read', label), target, ' added="detour"');
      source = target;
    }
  }
  for (const { from, symbol } of controller && dialect?.staysPut
    ? impliedLoops(draft, dialect)
    : []) {
    yield line(idOf(from), readOf(symbol), idOf(from), ' added="loop"');
  }
}

const GRID_STEP = 120;

/** Each state's own place, or else one on a grid below those that have theirs. */
function pointsOf(states: readonly DraftState[]): Point[] {
  const own = states.map(({ x = NaN, y = NaN }) => (isFinite(x) && isFinite(y) ? { x, y } : null));
  const bottom = own.reduce((lowest, point) => Math.max(lowest, point?.y ?? 0), 0);
  const columns = Math.ceil(Math.sqrt(states.length));
  let cell = -1;
  return own.map((point) => {
    if (point) return point;
    const column = ++cell % columns;
    const row = Math.floor(cell / columns);
    return { x: (column + 1) * GRID_STEP, y: bottom + (row + 1) * GRID_STEP };
  });
}
