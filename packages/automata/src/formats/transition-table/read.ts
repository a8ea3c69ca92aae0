/** Reads a transition table, typed as in a textbook or pasted from a spreadsheet or a handout. */
import { FliperamaError, langs, normalizeText, type Problem } from '@fliperama/common';
import { placeFinder } from '@fliperama/common/json';
import type { Transition } from '../../automaton/automaton.ts';
import type { Dialect } from '../../automaton/dialect.ts';
import type { DraftState, FileDraft } from '../../automaton/draft.ts';
import { Findings, MAX_SYMBOLS, checkSize } from '../../automaton/limits.ts';
import { tableProblem as problem } from '../../problems.ts';
import { tableWords } from '../../words/index.ts';
import { readMoves } from '../jflap/labels.ts';
import { cellsOf, gridOf, rowOf, type Grid, type Row } from './grid.ts';
import { linesOf, readMarks, tokenize, type Line, type Token } from './tokens.ts';

const EMPTY_MOVE = /^([λεϵΛ]|\\?(eps|epsilon|varepsilon|lambda))$/;
const NOTHING = /^([-–—−]*|[∅Øø⌀φϕΦ]|\\emptyset)$/;
/** So many rows are enough to tell the columns by. */
const SAMPLE = 20;
const MAX_TOKENS = 100_000;

/** A spreadsheet may have a title or two above its table. */
const MAX_TITLES = 4;

function* rowsOf(text: string, heading: number): Generator<Row> {
  for (const line of linesOf(text))
    if (line.offset > heading) yield rowOf(tokenize(line.text, line.offset, MAX_TOKENS));
}

/** The heading, where its line starts, and the first rows. */
interface Sample {
  readonly heading: Line;
  readonly offset: number;
  readonly rows: readonly Row[];
}

/** Lines above the one that heads the first row are titles. */
function sampleOf(text: string): Sample {
  const lines: { text: string; offset: number }[] = [];
  for (const line of linesOf(text)) if (lines.push(line) > SAMPLE) break;
  const rows = lines.map((line) => rowOf(tokenize(line.text, line.offset, MAX_TOKENS)));
  const first = rows.findIndex((row, at) => at > 0 && isRow(row, rows));
  const titled = first > 1 && first <= MAX_TITLES + 1 && rows[0]?.name !== 'δ';
  const at = titled ? first - 1 : 0;
  const { text: line = '', offset = 0 } = lines[at] ?? {};
  const heading = tokenize(line, offset, 2 * MAX_SYMBOLS, true);
  return { heading, offset, rows: rows.slice(at + 1) };
}

/** Whether a line has a mark, leads to a state, or is led to. A heading or a title does none of these. */
function isRow({ name, start, accepting, rest }: Row, rows: readonly Row[]): boolean {
  const isTarget = ({ text }: Token): boolean =>
    /^[-–—∅{]/.test(text) || rows.some((row) => row.name === text);
  const named = rows.some((row) => row.rest.tokens.some(({ text }) => text === name));
  return start || accepting || named || rest.tokens.some(isTarget);
}

/** Whether some row is marked as the start, or else the first rows lead to one another. */
export function isTable(text: string): boolean {
  if (/^[ \t,;|│"*]{0,80}(->|→)/m.test(text)) return true;
  const { rows } = sampleOf(text);
  const names = new Set(rows.map(({ name }) => name));
  const cells = rows.flatMap(({ rest }) => rest.tokens).filter((it) => !NOTHING.test(it.text));
  const known = cells.filter((it) => names.has(it.text) || /^\{.*\}$/.test(it.text));
  return known.length > cells.length / 2;
}

/** Reads a table as a draft. Its heading declares the alphabet. Throws if it has no rows, or past a limit. */
export function parseTableDraft(text: string, dialect?: Dialect): FileDraft {
  const placeAt = placeFinder(text);
  const findings = new Findings();
  const note = (offset: number, word: () => Problem): void =>
    findings.add(() => ({ ...word(), ...placeAt(offset) }));
  const sample = sampleOf(text);
  const top = sample.heading.tokens[0]?.offset ?? 0;
  const headless = /^(->|→)/.test(sample.heading.tokens[0]?.text.replace(/^\*/, '') ?? '');
  if (headless || sample.rows.length === 0)
    throw new FliperamaError(
      problem(headless ? 'table-no-heading' : 'table-no-rows', placeAt(top)),
    );
  const grid = gridOf(sample.heading, sample.rows);
  const symbols = symbolsOf(grid, note);

  // A cell may name a later row, so the names are read first. Rows are not kept: they are large.
  const names: string[] = [];
  for (const { name } of rowsOf(text, sample.offset)) checkSize(names.push(name), symbols.length);
  const known = new Set(names);
  const targetsOf = resolver(known);
  const states: DraftState[] = [];
  const starts: string[] = [];
  const transitions: Transition[] = [];
  const offsets = { starts: [] as number[], states: [] as number[], transitions: [] as number[] };

  for (const row of rowsOf(text, sample.offset)) {
    const { name: from, offset } = row;
    const cells = cellsOf(row, grid);
    if (from === '') note(offset, () => problem('table-no-name'));
    else if (!cells) note(misfitAt(row, grid), () => misfit(row, grid));
    const output = cells?.[symbols.length]?.map((token) => token.text).join(' ') ?? '';
    states.push({ name: from, accepting: row.accepting, ...outputOf(output, dialect) });
    offsets.states.push(offset);
    if (row.start) offsets.starts[starts.push(from) - 1] = offset;
    symbols.forEach((symbol, column) => {
      for (const token of cells?.[column] ?? []) {
        for (const to of targetsOf(token.text)) {
          if (!known.has(to)) {
            note(token.offset, () => problem('missing-target', to, { state: from, symbol }));
            continue;
          }
          checkSize(0, 0, transitions.push({ from, symbol, to }));
          offsets.transitions.push(token.offset);
        }
      }
    });
  }
  if (starts.length === 0) {
    const [first = ''] = names;
    note(offsets.states[0] ?? top, () => problem('no-start', first));
    // It has been reported with its remedy, and should not be reported again.
    starts.push(first);
  }
  return {
    name: '',
    starts,
    states,
    transitions,
    alphabet: [...new Set(symbols)].filter(Boolean),
    format: 'table',
    problems: findings.list(),
    placeOf: ([list, index]) => placeAt(offsets[list][index] ?? top),
  };
}

/** The symbol of each column, which is empty for empty moves. A last column of outputs has none. */
function symbolsOf(
  { headings }: Grid,
  note: (offset: number, word: () => Problem) => void,
): string[] {
  const outputs = isOutputHeading(headings.at(-1)?.text);
  const seen = new Set<string>();
  return headings.slice(0, outputs ? -1 : undefined).map(({ text, offset }) => {
    const symbol = EMPTY_MOVE.test(text) ? '' : text;
    if (seen.has(symbol)) note(offset, () => problem('table-repeated-symbol', text));
    checkSize(0, seen.add(symbol).size - Number(seen.has('')));
    return symbol;
  });
}

const isOutputHeading = (text = ''): boolean =>
  langs.some((lang) => tableWords[lang].output === text.toLowerCase());

/** Whether a column with this heading is read as that symbol's. */
export function isSymbolHeading(text: string): boolean {
  return !EMPTY_MOVE.test(text) && !isOutputHeading(text);
}

function outputOf(text: string, dialect?: Dialect): Partial<DraftState> {
  if (/^[-–—]?$/.test(text)) return {};
  const moves = readMoves(text, dialect?.moves);
  return moves ? { moves } : { output: text };
}

function misfitAt({ rest }: Row, { headings }: Grid): number {
  return rest.tokens[headings.length]?.offset ?? rest.end;
}

function misfit({ name: state, rest }: Row, { headings }: Grid): Problem {
  const open = rest.tokens.find(({ text }) => text.lastIndexOf('{') > text.lastIndexOf('}'));
  if (open) return problem('table-open-set', open.text, { state });
  const counts = { state, cells: rest.tokens.length, columns: headings.length };
  return problem(counts.cells > counts.columns ? 'table-long-row' : 'table-short-row', counts, {
    state,
  });
}

/**
 * What gives the states that a cell names. A row's name comes first: in the table of a subset
 * construction `{q0,q1}` is one state, in whatever order its members are written.
 */
function resolver(names: ReadonlySet<string>): (cell: string) => string[] {
  const membersOf = (text: string): readonly Token[] =>
    tokenize(text.replace(/^\\?\{(.*?)\\?\}$/s, '$1'), 0, MAX_TOKENS).tokens;
  const keyOf = (text: string): string => {
    const plain = normalizeText(text, 'NFKC');
    if (!plain.startsWith('{')) return plain;
    const members = membersOf(plain).map((it) => it.text);
    return `{${members.sort().join()}}`;
  };
  const alike = new Map([...names].map((name) => [keyOf(name), name]));
  const find = (text: string): string | undefined =>
    names.has(text) ? text : (alike.get(keyOf(text)) ?? alike.get(readMarks(text).name));
  return (cell) => {
    const state = find(cell);
    if (state !== undefined) return [state];
    return membersOf(cell).flatMap(({ text }) => find(text) ?? (NOTHING.test(text) ? [] : text));
  };
}
