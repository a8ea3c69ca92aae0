/** The work in hand: its history, its faults, and the state that is being edited. */
import type { Draft, DraftState } from '@fliperama/automata';
import type { Check } from '@fliperama/automata/analysis';
import {
  abandon,
  historyOf,
  nameProblem,
  record,
  redo,
  renameState,
  undo,
  type History,
  type Work,
} from '@fliperama/automata/editing';
import { layOut } from '@fliperama/automata/layout';
import type { Problem } from '@fliperama/common';
import type { Marks } from '../diagram/scene.ts';
import type { EditorListener, EditorOptions } from './options.ts';

const RENAMING = 'rename';

/** A step of the history. */
interface Version extends Work {
  /** The draft that was opened, which all its edits share. */
  readonly origin: Draft;
}

/** A problem names one transition of a clash, and both are to blame. */
function faultsOf(
  { transitions }: Draft,
  problems: readonly Problem[],
  options: EditorOptions,
): Marks {
  const symbols = new Map<string | undefined, Set<string>>();
  for (const { state, symbol } of problems) {
    const named = symbols.get(state) ?? new Set();
    symbols.set(state, symbol === undefined ? named : named.add(options.spell(symbol)));
  }
  return {
    states: [...symbols.keys()].filter((state) => state !== undefined),
    transitions: transitions.filter(({ from, symbol }) =>
      symbols.get(from)?.has(options.spell(symbol)),
    ),
  };
}

/** A draft that is always checked, beside its last version that passed. */
export class Workspace<Report extends Check = Check> {
  history: History<Version>;
  check: Report;
  /** The states and transitions that the problems name. */
  faults: Marks = {};
  /** Why the selected state could not take a name, with that name while it is still being typed. */
  refusedName?: { readonly text?: string; readonly problem: Problem };
  private selected?: string;
  private readonly options: EditorOptions<Report>;
  private readonly listener: EditorListener;

  constructor(options: EditorOptions<Report>, listener: EditorListener) {
    const { initial } = options;
    this.history = historyOf<Version>({ draft: initial, origin: initial });
    this.check = options.check(initial);
    this.options = options;
    this.listener = listener;
  }

  /** The automaton as it is drawn, faults and all. */
  get draft(): Draft {
    return this.history.present.draft;
  }

  /** Whether the latest valid draft is this one or an earlier version of it, and not some other. */
  get hasValidVersion(): boolean {
    return this.check.valid || this.history.present.lastValid?.name === this.draft.name;
  }

  /** The state in the form. There is one unless the draft has none. */
  get state(): DraftState | undefined {
    const { states, starts } = this.draft;
    const named = (wanted?: string): DraftState | undefined =>
      states.find(({ name }) => name === wanted);
    return named(this.selected) ?? named(starts[0]) ?? states[0];
  }

  /** Puts a state in the form. If it is another, what is done next is a new step to undo. */
  select(name: string): void {
    if (name !== this.state?.name) this.history = { ...this.history, gesture: undefined };
    this.selected = name;
    this.refusedName = undefined;
    this.listener.changed();
  }

  /** Takes up other work, with nothing to undo. */
  reset({ draft, lastValid }: Work): void {
    this.selected = undefined;
    this.show(historyOf({ draft: this.placed(draft), lastValid, origin: draft }));
  }

  /** Takes up another draft, as a step that can be undone. */
  open(draft: Draft): void {
    this.selected = undefined;
    const opened = this.placed(this.revised(draft, 'opened'));
    this.advance({ draft: opened, origin: opened, lastValid: this.latestValid });
  }

  /** Takes up work with its own last valid version, as a step that can be undone. */
  resume({ draft, lastValid }: Work, gesture?: string): void {
    const version = { draft: this.placed(draft), lastValid, origin: draft };
    this.show(record(this.history, version, gesture));
  }

  /** Edits the draft. Changes in a row with one `gesture` are undone together. */
  change(draft: Draft, gesture?: string): void {
    this.selected ??= this.state?.name;
    const edited = this.revised(draft, 'edited');
    const { origin } = this.history.present;
    if (draft !== this.draft)
      this.advance({ draft: edited, origin, lastValid: this.latestValid }, gesture);
  }

  /** Renames the selected state as its name is typed. If it cannot take the name, it has its old one. */
  rename(text: string): void {
    const old = this.state?.name ?? '';
    const problem = nameProblem(this.draft, old, text);
    if (problem) this.travel(abandon(this.history, RENAMING));
    this.refusedName = problem && { text, problem };
    if (problem || text === old) return this.listener.changed();

    const { draft, origin, lastValid } = this.history.present;
    // The last valid version is renamed too, so that a run of it stays in its state.
    const follows = lastValid && this.hasValidVersion && !nameProblem(lastValid, old, text);
    const version = {
      draft: this.revised(renameState(draft, old, text), 'edited'),
      lastValid: follows ? renameState(lastValid, old, text) : lastValid,
      origin,
    };
    this.selected = text;
    this.advance(version, RENAMING);
  }

  /** The typing of a name is over. What was wrong with it stays on show. */
  endRenaming(): void {
    if (this.history.gesture === RENAMING) this.history = { ...this.history, gesture: undefined };
    this.refusedName &&= { problem: this.refusedName.problem };
    this.listener.changed();
  }

  /** Goes a step back. */
  undo(): void {
    this.travel(undo(this.history));
  }

  /** Takes back an undo. */
  redo(): void {
    this.travel(redo(this.history));
  }

  /** The selection goes by place, since the step may have renamed its state. */
  private travel(history: History<Version>): void {
    if (history === this.history) return;
    const place = this.draft.states.indexOf(this.state as DraftState);
    const { states } = history.present.draft;
    if (!states.some(({ name }) => name === this.selected)) this.selected = states[place]?.name;
    this.show(history);
  }

  /** The draft, or else the last one that was valid. */
  private get latestValid(): Draft | undefined {
    return this.check.valid ? this.draft : this.history.present.lastValid;
  }

  private revised(draft: Draft, how: 'edited' | 'opened'): Draft {
    // After an edit, what the file's reader remarked on may not be so.
    const next = how === 'edited' ? { ...draft, warnings: undefined } : draft;
    return this.options.revise?.(next, this.draft, how) ?? next;
  }

  /** Laid out, and as plain data: the lines of its file mean nothing once it is edited. */
  private placed(draft: Draft): Draft {
    const plain = draft.placeOf ? { ...draft, placeOf: undefined } : draft;
    return layOut(plain, { dialect: this.options.dialect });
  }

  private advance(version: Version, gesture?: string): void {
    const check = this.options.check(version.draft);
    const kept = check.valid ? { ...version, lastValid: undefined } : version;
    this.show(record(this.history, kept, gesture), check);
  }

  private show(history: History<Version>, check = this.options.check(history.present.draft)): void {
    this.history = history;
    this.check = check;
    this.faults = faultsOf(history.present.draft, check.problems, this.options);
    this.refusedName = undefined;
    this.listener.edited();
  }
}
