/** What the student is doing at the workbench, and all that its views can ask for. */
import type { Draft } from '@fliperama/automata';
import { isBlank, type Typed, type WorkbenchDraft } from '@fliperama/automata/editing';
import {
  makeLanguage,
  operations,
  parseWord,
  runWord,
  type Language,
  type Operation,
  type WordRun,
} from '@fliperama/automata/languages';
import { problemsOf, type Lang, type Problem } from '@fliperama/common';
import type { Emit } from '@fliperama/element-kit';
import type { AutomatonDetails } from './events.ts';
import type { AutomatonEditor } from '../editor/editor.ts';
import type { EditorListener } from '../editor/options.ts';
import { workbenchWords } from '../words/index.ts';
import type { Report } from './check.ts';
import { Jobs } from './jobs.ts';
import type { Construction, Request } from './task.ts';
import { parseOther, toWorkbench, withSource, withTyped, type SourceField } from './texts.ts';

/** The tabs beside the diagram. */
export type Tool = 'words' | 'convert' | 'describe' | 'compare';

/** A word that is being stepped through. `at` counts the symbols that have been read. */
export interface Trace {
  readonly text: string;
  readonly language: Language;
  readonly word: readonly string[];
  readonly run: WordRun;
  readonly at: number;
}

/** A construction that is being walked through. Past its last step is its result. */
export interface Walk {
  readonly construction: Construction;
  readonly language: Language;
  readonly at: number;
}

/** The other language as it was typed, and what it reads as. */
interface Other {
  readonly text: string;
  readonly language?: Language;
  readonly problems?: readonly Problem[];
}

/** What the controller asks of its element. */
export interface WorkbenchListener extends Pick<
  EditorListener,
  'lang' | 'changed' | 'failed' | 'announce'
> {
  emit: Emit<AutomatonDetails>;
  reveal(selector: string): void;
}

/** Whether a construction needs the other language. */
export const takesTwo = (construction: Construction): boolean =>
  operations[construction as Operation] === 2;

/** The state of the workbench that is not in its draft, and so is neither stored nor undone. */
export class WorkbenchController {
  readonly editor: AutomatonEditor<Report>;
  readonly listener: WorkbenchListener;
  readonly jobs: Jobs;
  /** The page's test words, which stand until the student has a list. */
  pageWords = '';
  sourceTab: SourceField | 'drawing' = 'drawing';
  tool: Tool = 'words';
  trace?: Trace;
  walk?: Walk;
  /** The state whose menu is open, and where. */
  menu?: { readonly state: string; readonly x: number; readonly y: number };
  private source?: SourceField;
  private lastOther: Other = { text: '' };

  constructor(editor: AutomatonEditor<Report>, listener: WorkbenchListener) {
    this.editor = editor;
    this.listener = listener;
    this.jobs = new Jobs(listener.changed);
  }

  get lang(): Lang {
    return this.listener.lang();
  }

  get say(): (typeof workbenchWords)[Lang] {
    return workbenchWords[this.lang];
  }

  get draft(): WorkbenchDraft {
    return this.editor.workspace.draft;
  }

  /** The draft's language, unless the draft is faulty. */
  get language(): Language | undefined {
    return this.editor.workspace.check.language;
  }

  /** The list of test words, as text. */
  get words(): string {
    return this.draft.typed?.words ?? this.pageWords;
  }

  get other(): Other {
    const text = this.draft.typed?.other ?? '';
    if (text !== this.lastOther.text) this.lastOther = readOther(text);
    return this.lastOther;
  }

  /** What the open tool needs worked out. */
  get request(): Request | undefined {
    const { language, tool, walk } = this;
    if (!language) return undefined;
    if (tool === 'words') return { type: tool, language, text: this.words };
    if (tool === 'describe') return { type: tool, language };
    const other = this.other.language;
    if (tool === 'compare') return other && { type: tool, language, other };
    if (!walk) return undefined;
    const { construction } = walk;
    return {
      type: 'construct',
      construction,
      language,
      other: takesTwo(construction) ? other : undefined,
    };
  }

  /** Changes what is on show. */
  show(
    change: Partial<Pick<WorkbenchController, 'sourceTab' | 'tool' | 'trace' | 'walk' | 'menu'>>,
  ): void {
    Object.assign(this, change);
    this.listener.changed();
  }

  /** Follows a change of the draft: a word goes on through the new automaton, and a walk ends. */
  followDraft(): void {
    const { language, trace, walk } = this;
    const source = this.draft.typed?.source;
    if (source !== this.source) this.sourceTab = source ?? 'drawing';
    this.source = source;
    this.menu = undefined;
    const lacksOther = walk && takesTwo(walk.construction) && !this.other.language;
    if (walk?.language !== language || lacksOther) this.walk = undefined;
    if (trace && trace.language !== language)
      this.trace = language && traceOf(language, trace.text, trace.at);
  }

  /** Takes a field's new text. Typing is one step to undo, and so is rubbing out. */
  type(field: Exclude<keyof Typed, 'source'>, text: string): void {
    const { draft } = this;
    const { workspace } = this.editor;
    const growth = text.length - (draft.typed?.[field]?.length ?? 0);
    const gesture = Math.abs(growth) === 1 ? `${field} ${growth}` : undefined;
    if (field === 'words' || field === 'other') {
      workspace.change(withTyped(draft, { [field]: text }), gesture);
    } else if (field === 'table' || draft.typed?.source === field || isBlank(draft)) {
      workspace.change(withSource(draft, field, text), gesture);
    } else {
      // Opening sets the drawing aside among the earlier work, where a reload does not lose it.
      workspace.open(
        withSource({ ...draft, states: [], starts: [], transitions: [] }, field, text),
      );
      this.editor.notify(this.say.sources.replaced);
    }
  }

  /** Begins to step through a word. */
  startTrace(text: string): void {
    if (!this.language) return;
    this.walk = undefined;
    this.trace = traceOf(this.language, text, 0);
    this.listener.emit('start', { word: text });
    this.moveTrace(0);
    this.showPlayer();
  }

  /** Goes to where `at` symbols have been read. */
  moveTrace(at: number): void {
    if (!this.trace) return;
    const { text, run } = this.trace;
    this.show({ trace: { ...this.trace, at } });
    if (at === lastStop(this.trace))
      this.listener.emit('end', { word: text, accepted: run.accepted });
  }

  /** Begins to walk through a construction. */
  startWalk(construction: Construction): void {
    const { language } = this;
    if (this.jobs.of('construct')?.status === 'cancelled') this.jobs.retry();
    this.show({ trace: undefined, walk: language && { construction, language, at: 0 } });
    this.showPlayer();
  }

  /** Makes a construction's result the draft, as a step that can be undone. */
  keep(result: Draft): void {
    this.editor.workspace.open(toWorkbench({ ...result, name: this.draft.name }));
    this.editor.notify(this.say.walk.kept);
    this.editor.focus('.machine');
  }

  private showPlayer(): void {
    this.editor.notify();
    this.listener.announce(this.say.player.keys);
    this.listener.reveal('.player');
    this.editor.focus('.player .primary');
  }
}

/** The last place in a trace: the word's end, or just past the symbol that no state could read. */
export function lastStop({ run }: Trace): number {
  return run.live.length - (run.stuckOn === undefined ? 1 : 0);
}

function traceOf(language: Language, text: string, at: number): Trace {
  const word = parseWord(language, text);
  const trace = { text, language, word, run: runWord(language, word), at };
  return { ...trace, at: Math.min(at, lastStop(trace)) };
}

function readOther(text: string): Other {
  try {
    return { text, language: text.trim() ? makeLanguage(parseOther(text)) : undefined };
  } catch (error) {
    return { text, problems: problemsOf(error) };
  }
}
