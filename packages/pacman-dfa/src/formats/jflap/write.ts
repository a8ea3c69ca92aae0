/** Writes `.jff` files that JFLAP opens, and that read back here as the same machine. */
import { FliperamaError } from '@fliperama/common';
import type { Automaton } from '../../automaton/automaton.ts';
import type { Draft, DraftState } from '../../automaton/draft.ts';
import type { Point } from '../../maze/maze.ts';
import { problem } from '../problems.ts';
import { fileOf, writable } from '../writing.ts';
import { NO_MOVES, isPlain, readMoves } from './labels.ts';
import { NOT_XML } from './xml.ts';

/** JFLAP knows states by id, and a text that is not all moves is read as none. */
const beyondJflap = [
  'unknown-start',
  'repeated-state',
  'missing-source',
  'missing-target',
  'unknown-move',
];

/**
 * The JFLAP file of an automaton or a draft: a Moore machine if it has moves and accepts nothing,
 * else a finite automaton. Refuses what JFLAP's format cannot hold faithfully.
 */
export function writeJff(machine: Automaton | Draft): string {
  return fileOf(lines(writable(machine, 'JFLAP', beyondJflap)));
}

function escape(text: string): string {
  if (NOT_XML.test(text)) throw new FliperamaError(problem('unwritable-text', text));
  return text.replace(/[&<>"\t\n\r]/g, (character) => `&#${character.charCodeAt(0)};`);
}

const tag = (name: string, text: string, attributes = ''): string =>
  text ? `<${name}${attributes}>${escape(text)}</${name}>` : `<${name}/>`;

/** JFLAP ignores this attribute. It tells our reader to look for no list, range or default. */
const literal = (needed: boolean): string => (needed ? ' literal="true"' : '');

const outputOf = (state?: DraftState): string =>
  state?.moves?.map((it) => it.trim()).join(', ') ?? '';

function* lines({ name, starts, states, transitions }: Draft): Generator<string> {
  const moore = states.some(outputOf) && !states.some(({ accepting }) => accepting);
  const ids = new Map(states.map((state, id) => [state.name, id]));
  const points = pointsOf(states);
  yield '<?xml version="1.0" encoding="UTF-8" standalone="no"?>\n<structure>';
  yield `\t${tag('type', moore ? 'moore' : 'fa')}`;
  yield name ? `\t<automaton name="${escape(name)}">` : '\t<automaton>';
  for (const [id, state] of states.entries()) {
    const [{ x, y }, output] = [points[id] as Point, outputOf(state)];
    const label = output ? (moore ? '' : output) : readMoves(state.name) ? NO_MOVES : '';
    const children = [
      `<x>${x}</x><y>${y}</y>`,
      label && tag('label', label),
      starts.includes(state.name) && '<initial/>',
      state.accepting && '<final/>',
      moore && tag('output', output),
    ].filter(Boolean);
    const attributes = `id="${id}" name="${escape(state.name)}"${literal(state.name === '')}`;
    yield `\t\t<state ${attributes}>${children.join('')}</state>`;
  }
  for (const { from, symbol, to } of transitions) {
    const ends = `<from>${ids.get(from)}</from><to>${ids.get(to)}</to>`;
    const read = tag('read', symbol, literal(!isPlain(symbol)));
    // JFLAP sets a Moore state's output from the transitions into it, and blanks it without this.
    const output = moore ? tag('transout', outputOf(states[ids.get(to) as number])) : '';
    yield `\t\t<transition>${ends}${read}${output}</transition>`;
  }
  yield '\t</automaton>\n</structure>';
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
    const [column, row] = [++cell % columns, Math.floor(cell / columns)];
    return { x: (column + 1) * GRID_STEP, y: bottom + (row + 1) * GRID_STEP };
  });
}
