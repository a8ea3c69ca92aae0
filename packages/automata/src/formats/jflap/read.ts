/** Reads JFLAP's finite automata, Moore machines and regular expressions as drafts. */
import { FliperamaError, type Place, type Problem } from '@fliperama/common';
import { placeFinder } from '@fliperama/common/json';
import { freshName, isWord, type Transition } from '../../automaton/automaton.ts';
import type { DraftPart, DraftState, FileDraft } from '../../automaton/draft.ts';
import { Findings, checkSize } from '../../automaton/limits.ts';
import { charactersOf } from '../../automaton/nfa.ts';
import { entryReader, idOf, type Entries, type Entry, type EntryReader } from './entries.ts';
import { readJflapExpression } from './expression.ts';
import { version8Reader } from './version-8.ts';
import { walkXml } from './xml.ts';
import { rangeEnds, readAsJflap, readLabel, readMoves, unwrap, type Label } from './labels.ts';
import { jflapProblem as problem } from '../../problems.ts';
import type { Dialect } from '../../automaton/dialect.ts';

/** Notes something about an entry of the file. */
type Note = (level: 'problems' | 'warnings', entry: Entry, word: () => Problem) => void;

/** How to read a file. */
export interface ReadOptions {
  /** Reads the labels `a,b` and `λ` as JFLAP runs them: as those very characters. */
  readonly asJflap?: boolean;
}

/** Reads the text of a `.jff` file. Throws for bad XML, another kind of file, or a limit. */
export function parseJffDraft(
  xml: string,
  dialect?: Dialect,
  options: ReadOptions = {},
): FileDraft {
  const placeAt = placeFinder(xml);
  const file = readEntries(xml, placeAt);
  if (file.expression) return readJflapExpression(xml, file.expression, file.alphabet);
  const found = { problems: new Findings(), warnings: new Findings() };
  const note: Note = (level, { offset }, word) =>
    found[level].add(() => ({ ...word(), ...placeAt(offset) }));

  for (const entry of [...file.states, ...file.transitions]) {
    const { repeated } = entry;
    if (repeated) note('problems', entry, () => problem('repeated-element', repeated));
  }
  const { states, names } = readStates(file.states, note, dialect);
  const { transitions, offsets, wordLabels } = readTransitions(file, states, names, note, (text) =>
    options.asJflap ? readAsJflap(text, file.moore) : readLabel(text, file.moore, dialect),
  );
  const initial = [...file.states.entries()].filter(([, entry]) => entry.initial !== undefined);

  const placeOf = ([list, index]: DraftPart): Place => {
    if (list === 'transitions') return placeAt(offsets[index] ?? 0);
    const entry = list === 'states' ? file.states[index] : (initial[index]?.[1] ?? file.states[0]);
    return placeAt(entry?.offset ?? 0);
  };
  const role = ['acceptor', dialect?.name].find((it) => it === file.role);
  const draft: FileDraft = {
    name: file.name,
    starts: initial.map(([at]) => (states[at] as DraftState).name),
    states,
    transitions,
    format: 'jff',
    problems: found.problems.list(),
    warnings: found.warnings.list(),
    placeOf,
    ...(role && { role }),
    ...(file.alphabet && {
      alphabet: declaredAlphabet(file, transitions, wordLabels && !file.moore),
    }),
  };
  if (file.moore) return withOutputs(draft, file.states, dialect);
  return wordLabels ? { ...draft, wordLabels } : draft;
}

/** A Moore machine with its outputs. A controller's are its moves, which it already has. */
function withOutputs(draft: FileDraft, entries: readonly Entry[], dialect?: Dialect): FileDraft {
  const states = draft.states.map((state, at) => {
    const { output = '', literal } = entries[at] as Entry;
    const text = literal ? output : unwrap(output);
    return text ? { ...state, output: text } : state;
  });
  const machine = { ...draft, states };
  return (draft.role ? draft.role === dialect?.name : dialect?.recognises(machine))
    ? draft
    : machine;
}

function readEntries(xml: string, placeAt: (offset: number) => Place): Entries {
  let reader: EntryReader | undefined;
  walkXml(xml, placeAt, (element, parents) => {
    const root = parents[0] ?? element;
    if (root.name !== 'structure') throw new FliperamaError(problem('not-jflap'));
    reader ??= (root.attributes?.has('type') ? version8Reader : entryReader)(placeAt);
    reader.visit(element, parents);
  });
  return (reader ?? entryReader(placeAt)).finish();
}

/** JFLAP 8 declares each character of a label, even the comma of a list or the dash of a range. */
function declaredAlphabet(
  file: Entries,
  transitions: readonly Transition[],
  wordLabels: boolean,
): string[] {
  const labels = [...new Set(transitions.map(({ symbol }) => symbol))];
  const used = wordLabels ? charactersOf(labels) : labels;
  const written = new Set<string>();
  for (const { read = '' } of file.transitions) for (const it of read) written.add(it);
  const unused = file.alphabet?.filter((symbol) => !written.has(symbol)) ?? [];
  return [...new Set([...used, ...unused])].filter(Boolean).sort();
}

/** The states, each under a name of its own, and the name that goes with each id. */
function readStates(
  entries: readonly Entry[],
  note: Note,
  dialect?: Dialect,
): { states: DraftState[]; names: Map<string, string> } {
  const written = entries.map(({ name, id, literal }) =>
    name || literal ? (name ?? '') : `q${idOf(id)}`,
  );
  const taken = new Set(written);
  const seen = new Set<string>();
  const names = new Map<string, string>();
  const states = entries.map((entry, at): DraftState => {
    const name = written[at] as string;
    const id = idOf(entry.id);
    const state = seen.has(name)
      ? freshName(`${name}#${names.has(id) || !id ? at : id}`, taken)
      : name;
    seen.add(name);
    taken.add(state);
    if (state !== name) {
      note('warnings', entry, () => problem('repeated-name', { name, state }, { state }));
    }
    if (entry.block) note('problems', entry, () => problem('building-block', state, { state }));
    if (id === '') note('problems', entry, () => problem('missing-id', state, { state }));
    else if (!names.has(id)) names.set(id, state);
    else note('problems', entry, () => problem('repeated-id', { id, state }, { state }));
    return {
      name: state,
      accepting: entry.final !== undefined,
      ...movesOf(entry, dialect),
      ...pointOf(entry),
    };
  });
  return { states, names };
}

/** The moves are in the first of output, label and name that reads as moves. */
function movesOf(
  { output = '', label = '', name = '' }: Entry,
  dialect?: Dialect,
): Partial<DraftState> {
  const texts = [output.trim(), label.trim()].filter(Boolean);
  const readings = [...texts, name].map((text) => readMoves(text, dialect?.moves));
  const moves = readings.find(Boolean);
  const caption = readings[0] ? undefined : texts[0];
  return { ...(!!moves?.length && { moves }), ...(caption && { caption }) };
}

function pointOf(entry: Entry): Partial<DraftState> {
  const [x, y] = [entry.x, entry.y].map((text = '') => parseFloat(text.replace(',', '.')));
  return Number.isFinite(x) && Number.isFinite(y) ? { x, y } : {};
}

/** A transition for each symbol of each label, and where each is written. */
function readTransitions(
  { transitions: entries }: Entries,
  states: readonly DraftState[],
  names: Map<string, string>,
  note: Note,
  labelOf: (text: string) => Label,
): { transitions: Transition[]; offsets: Uint32Array; wordLabels: boolean } {
  const taken = new Set(states.map(({ name }) => name));
  // An id that no state has gets a name too, for the gate to report.
  const nameOf = (written?: string): string => {
    const id = idOf(written);
    if (!names.has(id)) names.set(id, freshName(`id ${id}`, taken));
    return names.get(id) as string;
  };
  const known = new Map<string, Label>();
  const alphabet = new Set<string>();
  let count = 0;
  let wordLabels = false;

  // Ranges multiply, so everything is counted before any transition is made.
  const labels = entries.map((entry): readonly string[] => {
    const end = (['from', 'to'] as const).find((it) => !entry[it]?.trim());
    if (end) {
      note('problems', entry, () => problem('missing-end', end));
      return [];
    }
    const text = entry.literal ? (entry.read ?? '') : unwrap(entry.read ?? '');
    const earlier = entry.literal ? undefined : known.get(text);
    const label: Label = earlier ?? (entry.literal ? { symbols: [text] } : labelOf(text));
    const { symbols, doubt } = label;
    if (!earlier) for (const symbol of symbols) if (symbol !== '') alphabet.add(symbol);
    if (!entry.literal) known.set(text, label);
    if (doubt && !earlier) {
      wordLabels ||= symbols.some(isWord);
      const level = doubt === 'empty-range' ? 'problems' : 'warnings';
      note(level, entry, () => {
        const place = { state: nameOf(entry.from), symbol: text };
        if (doubt !== 'range-label') return problem(doubt, text, place);
        const [first, last] = rangeEnds(text);
        return problem(doubt, { label: text, first, last }, place);
      });
    }
    count += symbols.length;
    checkSize(0, alphabet.size, Math.max(count, states.length * alphabet.size));
    return symbols;
  });

  const transitions = new Array<Transition>(count);
  const offsets = new Uint32Array(count);
  let next = 0;
  entries.forEach((entry, at) => {
    const symbols = labels[at] ?? [];
    if (symbols.length === 0) return;
    const from = nameOf(entry.from);
    const to = nameOf(entry.to);
    for (const symbol of symbols) {
      offsets[next] = entry.offset;
      transitions[next++] = { from, symbol, to };
    }
  });
  return { transitions, offsets, wordLabels };
}
