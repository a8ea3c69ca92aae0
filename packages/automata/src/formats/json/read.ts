/** Reads automata in our JSON format. A part of the wrong shape is noted, and the rest still read. */
import { FliperamaError, normalizeText, type Problem, type Source } from '@fliperama/common';
import { parseJson, type JsonPath } from '@fliperama/common/json';
import type { Transition } from '../../automaton/automaton.ts';
import type { DraftPart, DraftState, FileDraft } from '../../automaton/draft.ts';
import { Findings, MAX_AUTOMATON_BYTES, checkSize } from '../../automaton/limits.ts';
import { draftProblem as problem } from '../../problems.ts';
import { Shape, object, subjectOf, type Rule } from './shape.ts';

const text: Rule<string> = ['string', (value) => typeof value === 'string'];
const list: Rule<unknown[]> = ['array', Array.isArray];
const coordinate: Rule<number> = ['number', (value): value is number => Number.isFinite(value)];

/** Format 2 is format 1 with outputs, an alphabet, and lists of targets. */
const NEWEST_FORMAT = 2;

const fileRules = {
  format: ['1', (value) => value === 1 || value === 2] as Rule<1 | 2>,
  name: text,
  alphabet: list,
  start: text,
  states: object,
};
const stateRules = {
  moves: list,
  accepting: ['boolean', (value) => typeof value === 'boolean'] as Rule<boolean>,
  output: text,
  on: object,
  x: coordinate,
  y: coordinate,
};

/** Reads a JSON file as a draft. Throws only if it has no states to read, or is past a limit. */
export function parseJsonDraft(source: Source): FileDraft {
  const findings = new Findings();
  const document = parseJson(source, MAX_AUTOMATON_BYTES, {
    repeat: (repeat, path) => findings.add(() => explainRepeat(repeat, path)),
    growth([root, state, key], keys) {
      if (root === 'states') checkSize(state === undefined ? keys : 0, key === 'on' ? keys : 0);
    },
  });
  const { format } = Object(document.value) as { format?: unknown };
  if (typeof format === 'number' && format > NEWEST_FORMAT) {
    throw new FliperamaError(problem('newer-automaton', format, document.placeOf(['format'])));
  }
  const shape = new Shape(document, findings);
  const file = shape.fields(document.value, [], fileRules, ['format', 'states']);
  const has = (key: string): boolean => Object.hasOwn(Object(document.value) as object, key);
  // Nothing can be said about the states of a format that is not known.
  if (!file.states || (has('format') && !file.format)) throw new FliperamaError(findings.list());

  const names = Object.keys(file.states);
  checkSize(names.length, 0);
  const nameOf = resolver(names);
  const transitions: Transition[] = [];
  const symbols = new Set<string>();
  const states = names.map((from): DraftState => {
    const {
      on = {},
      moves,
      ...state
    } = shape.fields(file.states?.[from], ['states', from], stateRules);
    for (const symbol of Object.keys(on)) {
      if (symbol !== '') checkSize(names.length, symbols.add(symbol).size);
      const path = ['states', from, 'on', symbol];
      const cell = on[symbol];
      const several = Array.isArray(cell);
      (several ? cell : [cell]).forEach((to: unknown, at) => {
        if (shape.fits(to, several ? [...path, at] : path, text))
          checkSize(0, 0, transitions.push({ from, symbol, to: nameOf(to) }));
      });
    }
    const isText = (move: unknown, at: number): move is string =>
      shape.fits(move, ['states', from, 'moves', at], text);
    return { name: from, ...state, ...(moves && { moves: moves.filter(isText) }) };
  });
  checkSize(0, file.alphabet?.length ?? 0);
  const alphabet = file.alphabet?.filter((symbol, at): symbol is string =>
    shape.fits(symbol, ['alphabet', at], text),
  );
  // A start of the wrong type has been reported, and should not count as missing too.
  const unread = has('start') ? names.slice(0, 1) : [];
  const starts = file.start === undefined ? unread : [nameOf(file.start)];

  const pathOf = ([list, index]: DraftPart): JsonPath => {
    if (list === 'starts') return ['start'];
    if (list === 'states') return ['states', names[index] ?? '', 'moves'];
    const { from = '', symbol = '' } = transitions[index] ?? {};
    return ['states', from, 'on', symbol];
  };
  return {
    name: file.name ?? '',
    starts,
    states,
    transitions,
    ...(alphabet && { alphabet }),
    format: 'json',
    problems: findings.list(),
    placeOf: (part) => document.placeOf(pathOf(part)),
  };
}

/** A key repeated under `on` is how JSON spells two transitions on one symbol. */
function explainRepeat(repeat: Problem, path: JsonPath): Problem {
  const { state, symbol } = subjectOf(path);
  const twice = state !== undefined && symbol !== undefined && path.length === 4;
  return {
    ...repeat,
    ...subjectOf(path),
    ...(twice && problem('repeated-key', { state, symbol })),
  };
}

/** Systems encode "é" in two ways that look alike, so a name with no exact match may have either. */
function resolver(names: readonly string[]): (written: string) => string {
  const exact = new Set(names);
  const alike = new Map(names.map((name) => [normalizeText(name), name]));
  return (written) =>
    exact.has(written) ? written : (alike.get(normalizeText(written)) ?? written);
}
