/** Keeps a draft's diagram and its typed expression or table in step, and reads and writes its files. */
import { MAX_AUTOMATON_BYTES, type Draft } from '@fliperama/automata';
import {
  emptyDraft,
  fitToView,
  isSameMachine,
  type Typed,
  type WorkbenchDraft,
} from '@fliperama/automata/editing';
import {
  parseDraft,
  parseExpressionDraft,
  readableFormats,
  parseTableDraft,
  writeJff,
  writeJson,
  writeTable,
} from '@fliperama/automata/formats';
import {
  draftOfLanguage,
  expressionDraft,
  makeLanguage,
  toMachine,
  writeExpression,
} from '@fliperama/automata/languages';
import { layOut } from '@fliperama/automata/layout';
import { FliperamaError, decodeText, type Source } from '@fliperama/common';

/** A field that can define the automaton. */
export type SourceField = NonNullable<Typed['source']>;

/** The draft with some of its texts changed. */
export function withTyped(draft: WorkbenchDraft, change: Typed): WorkbenchDraft {
  return { ...draft, typed: { ...draft.typed, ...change } };
}

/** What `attempt` gives, or nothing if it is refused. */
export function unlessRefused<Value>(attempt: () => Value): Value | undefined {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof FliperamaError) return undefined;
    throw error;
  }
}

/** The symbols on the arrows. */
function usedSymbols({ transitions, wordLabels }: Draft): Set<string> {
  return new Set(transitions.flatMap(({ symbol }) => (wordLabels ? [...symbol] : symbol || [])));
}

/** A workbench's draft lists only the symbols that its arrows lack, so that any label can be drawn. */
function withSpareSymbols(draft: Draft): Draft {
  const used = usedSymbols(draft);
  const spare = draft.alphabet?.filter((symbol) => !used.has(symbol));
  return { ...draft, alphabet: spare?.length ? spare : undefined };
}

/** The diagram's draft, with its whole alphabet. */
export function drawnDraft(draft: Draft): Draft {
  const alphabet =
    draft.alphabet && [...new Set([...usedSymbols(draft), ...draft.alphabet])].sort();
  return { ...draft, alphabet };
}

/** What the student has defined, as a plain draft. Throws for a table that cannot be read at all. */
export function definedDraft(draft: WorkbenchDraft): Draft {
  const { name, typed } = draft;
  if (typed?.source === 'table') return { ...parseTableDraft(typed.table ?? ''), name };
  const drawn = drawnDraft(draft);
  if (typed?.source !== 'expression') return drawn;
  return { ...expressionDraft(typed.expression ?? '', name), alphabet: drawn.alphabet };
}

/** Makes `text` the source. The diagram follows if the text is sound, and else stays as it was. */
export function withSource(
  draft: WorkbenchDraft,
  source: SourceField,
  text: string,
): WorkbenchDraft {
  const next = withTyped(draft, { source, [source]: text });
  const made = text.trim() === '' ? emptyDraft : unlessRefused(() => machineOf(source, text));
  if (!made) return next;
  const places = new Map(draft.states.map(({ name, x, y }) => [name, { x, y }]));
  const stays = source === 'table' && made.states.every(({ name }) => places.has(name));
  const states = stays ? made.states.map((it) => ({ ...it, ...places.get(it.name) })) : made.states;
  const alphabet = source === 'table' ? withSpareSymbols(made).alphabet : draft.alphabet;
  const { starts, transitions, wordLabels } = made;
  return layOut({ ...next, starts, states, transitions, wordLabels, alphabet });
}

function machineOf(source: SourceField, text: string): Draft {
  const draft = source === 'table' ? parseTableDraft(text) : expressionDraft(text);
  const language = makeLanguage(draft);
  return source === 'table' ? draft : draftOfLanguage(toMachine(language));
}

/** A draft of any kind, ready for the workbench. A faulty expression can be mended there. */
export function toWorkbench(draft: Draft): WorkbenchDraft {
  const { name, alphabet, expression, warnings } = draft;
  if (expression !== undefined)
    return withSpareSymbols(
      withSource({ ...emptyDraft, name, alphabet, warnings }, 'expression', expression),
    );
  if (draft.problems?.length) throw new FliperamaError(draft.problems);
  return fitToView(withSpareSymbols(draft));
}

/** Reads a file. A table opens as its text, where its faults can be mended. */
export function parseFile(source: Source): WorkbenchDraft {
  const draft = parseDraft(source);
  if (draft.format !== 'table') return toWorkbench(draft);
  return withSource(emptyDraft, 'table', decodeText(source, MAX_AUTOMATON_BYTES));
}

/** The endings of the files that can be opened. */
export const endings = [
  ...readableFormats.flatMap((it) => it.endings),
  '.txt',
  '.csv',
  '.tsv',
  '.md',
  '.table',
  '.regex',
];

/** What a field's text is. Unlike a file's, it is never of no kind, so each fault gets its place. */
function kindOfText(text: string): SourceField | 'file' {
  if (/^\s*[{<]/.test(text)) return 'file';
  return /^\s*re:/.test(text) || !text.trim().includes('\n') ? 'expression' : 'table';
}

/** Reads an expression or a file's text, to be worked on. */
export function parseContent(text: string): WorkbenchDraft {
  const kind = kindOfText(text);
  if (text.trim() === '') return emptyDraft;
  if (kind === 'file') return parseFile(text);
  return withSource(
    emptyDraft,
    kind,
    kind === 'table' ? text : (parseExpressionDraft(text).expression ?? ''),
  );
}

/** Reads an expression or a file's text, to be compared or combined with. */
export function parseOther(text: string): Draft {
  return { file: parseDraft, table: parseTableDraft, expression: parseExpressionDraft }[
    kindOfText(text)
  ](text);
}

/** What {@link parseOther} reads back, in the form that is easiest to edit. */
export function writeOther(draft: Draft): string {
  const language = makeLanguage(draft);
  if (language.kind === 'regex') {
    const text = writeExpression(language.expression);
    return kindOfText(text) === 'expression' ? text : `re:${text}`;
  }
  const machine = draftOfLanguage(language);
  return unlessRefused(() => writeTable(machine)) ?? writeJson(machine);
}

/** The work as a file's text: what was typed, or else the diagram in a format that holds it as drawn. */
export function writeWork(draft: WorkbenchDraft): string {
  const { typed } = draft;
  if (typed?.source === 'table') return typed.table ?? '';
  if (typed?.source === 'expression') return `re:${typed.expression}\n`;
  const drawn = drawnDraft(draft);
  const [first, second] = drawn.wordLabels ? [writeJff, writeJson] : [writeJson, writeJff];
  return unlessRefused(() => first(drawn)) ?? second(drawn);
}

/**
 * The last word on each change. What is opened takes over the test words and the other language,
 * unless it has its own. An edit of the diagram makes that the source.
 */
export function revise(
  draft: WorkbenchDraft,
  before: WorkbenchDraft,
  how: 'edited' | 'opened',
): WorkbenchDraft {
  const { typed } = draft;
  if (how === 'opened') {
    const words = typed?.words ?? before.typed?.words;
    return withTyped(draft, { words, other: typed?.other ?? before.typed?.other });
  }
  if (typed !== before.typed || isSameMachine(draft, before)) return draft;
  // As in JFLAP, a new label `ab` reads `a` and then `b`. A machine over whole words stays one.
  const wordLabels = hasLongLabel(before) ? before.wordLabels : hasLongLabel(draft) || undefined;
  // A sound table can be written again from the diagram, but a faulty one is all that there is of it.
  const { table } = typed ?? {};
  const isSound = table !== undefined && unlessRefused(() => machineOf('table', table));
  return withTyped(
    { ...draft, wordLabels },
    { source: undefined, table: isSound ? undefined : table },
  );
}

const hasLongLabel = ({ transitions }: Draft): boolean =>
  transitions.some(({ symbol }) => [...symbol].length > 1);
